import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Startup } from '../../shared/calls/host-calls';
import type { FileHandle } from '../../shared/store/file-handle';
import { firstPicture } from '../components/first-picture';
import { ServicesContext, type Services } from '../components/use-services';
import { guardAgainstDoubleClicks } from '../input/double-click-guard';
import { learnKeyboard } from '../input/key-names';
import { KeyboardHandler } from '../input/keyboard-handler';
import { guardAgainstLateTaps } from '../input/late-tap-guard';
import { listenToGamepads } from '../input/listen-to-gamepads';
import type { Platform } from '../services/platform';
import { createServices } from './create-services';

/** The renderer's one root: builds the services on a platform, connects them, and shows `Shell`. */
export async function mount(
  platform: Platform,
  startup: Startup,
  Shell: ComponentType,
): Promise<void> {
  const services = createServices(platform);
  const { notifier, settings, ledger, opener } = services;
  settings.store.subscribe(({ size }) =>
    document.documentElement.style.setProperty('--size', `${size}`),
  );
  settings.load(startup.household);
  ledger.load(startup.entries);
  services.language.store.subscribe((language) => (document.documentElement.lang = language));
  await services.language.follow();
  const warn = (text: string): void => notifier.tell({ kind: 'problem', text });
  startup.warnings.forEach(warn);
  if (startup.recover) void opener.continue(startup.recover);
  learnKeyboard(startup.platform);
  listenToPlayer(services);
  listenToPlatform(services);
  const repair = (): Promise<readonly string[]> => platform.request('store:repair');
  void firstPicture().then(async () => (await notifier.attempt(repair))?.forEach(warn));

  // Chromium keeps for the next launch all that is compiled in the script's first task. So nothing
  // above waits for a later task, unless a translation must be loaded, and React may not either.
  const root = createRoot(document.getElementById('root') ?? document.body);
  flushSync(() =>
    root.render(
      <ServicesContext value={services}>
        <Shell />
      </ServicesContext>,
    ),
  );
}

function listenToPlatform(services: Services): void {
  const { platform, notifier, commands, opener, host, autosaves, outbox } = services;
  platform.listen('command', (id) => commands.run(id));
  platform.listen('open', (file) => void opener.open(file));
  platform.listen('drop', (files) => takeDrop(services, files));
  platform.listen('warning', (text) => notifier.tell({ kind: 'problem', text }));
  platform.listen('closing', () => {
    // A round that ran on after it was parked would be saved once more, as one still in play.
    host.interrupt();
    services.playClock.flush();
    autosaves.park();
    void outbox.flush().then((failure) => platform.request('app:close', failure));
  });
  void platform.request('app:listen');
}

function takeDrop(services: Services, files: readonly FileHandle[]): void {
  const { navigation, challenges, workshop, opener } = services;
  if (files.some((file) => workshop.takes(file))) return workshop.ask({ kind: 'import', files });
  const [file] = files;
  if (navigation.place.screen === 'challenges' || challenges.takes(files))
    void challenges.add(files);
  else if (file) void opener.open(file);
}

function listenToPlayer(services: Services): void {
  const { platform, host, speaker, challenges } = services;
  const keyboard = new KeyboardHandler(services);
  keyboard.listen(window);
  window.addEventListener('paste', (event) => {
    if (challenges.accept(event.clipboardData?.getData('text') ?? '')) event.preventDefault();
  });
  listenToGamepads(services);
  guardAgainstDoubleClicks(window);
  guardAgainstLateTaps(window);
  // Opening the audio device takes more than a frame, which a game's first sound would lose.
  for (const type of ['mousedown', 'keydown']) {
    window.addEventListener(type, () => speaker.wake(), { once: true });
  }

  function loseInput(): void {
    keyboard.releaseAll();
    host.withMachine((machine) => machine.letGo());
    if (host.current?.machine.transport.mode === 'recording') host.interrupt();
    speaker.hush();
  }
  window.addEventListener('blur', loseInput);
  platform.listen('menu-opened', loseInput);
}
