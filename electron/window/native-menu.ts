import { app, Menu } from 'electron';
import icon from '../../build/icons/128x128.png?asset';
import { COMMAND_IDS, type CommandId } from '../../shared/commands';
import { currentCatalogue, t } from '../../shared/text/translate';
import { menuTemplate, type MenuActions, type MenuState } from './menu-template';

/** Keeps the native menu in step with the settings and with what the page can do. */
export class NativeMenu {
  /** What the menu was last built from, as JSON. */
  private shown = '';
  private enabled: readonly CommandId[] = COMMAND_IDS;

  constructor(private readonly actions: MenuActions) {
    // On Linux, Help > About shows nothing but what it is given.
    app.setAboutPanelOptions({
      applicationName: app.name,
      applicationVersion: app.getVersion(),
      copyright: t('Free software, under the MIT licence.'),
      authors: [t('The Rewind Arcade developers')],
      iconPath: icon.replace('app.asar', 'app.asar.unpacked'),
    });
  }

  /** Builds the menu, unless it shows this already. */
  show(content: Pick<MenuState, 'keys' | 'recentFiles'>): void {
    const wanted = JSON.stringify([content, currentCatalogue().language]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    const state = { ...content, enabled: this.enabled, isMac: process.platform === 'darwin' };
    const menu = Menu.buildFromTemplate(menuTemplate(state, this.actions));
    for (const { submenu } of menu.items) submenu?.on('menu-will-show', this.actions.opened);
    Menu.setApplicationMenu(menu);
  }

  /** Greys out every command but these. */
  enable(commands: readonly CommandId[]): void {
    this.enabled = commands;
    for (const id of COMMAND_IDS) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (item) item.enabled = commands.includes(id);
    }
  }
}
