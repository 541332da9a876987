import {
  CircleHelp,
  Ellipsis,
  Ghost,
  Grid3x3,
  Hammer,
  Keyboard,
  LayoutPanelTop,
  Maximize,
  Pin,
  Share2,
  SlidersHorizontal,
  Trophy,
  Volume2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { t } from '../../shared/text/translate';
import { appliesTo } from '../commands/play-commands';
import { useServices } from '../components/use-services';
import { stagePhrases } from '../games/stage-progress';
import { IconButton } from '../ui/icon-button';
import { PopUp } from '../ui/pop-up';
import { CommandButton } from '../components/command-button';
import { FrameSteps, Speed } from './timeline/timeline-buttons';
import { useIsLive, useSession } from './use-session';

const IN_MENU: readonly (readonly [CommandId, LucideIcon])[] = [
  ['keep', Pin],
  ['copy-levels', Hammer],
  ['race', Ghost],
  ['share', Share2],
  ['show-scores', Trophy],
  ['mute', Volume2],
  ['switch-layout', LayoutPanelTop],
  ['full-screen', Maximize],
];

/** Help, and a menu of the commands that are needed less often. */
export function Tools(): ReactNode {
  const { host } = useServices();
  const session = useSession();
  const live = useIsLive();
  const { stages } = session.view;

  return (
    <div className="tools row">
      {/* An echo mode has no timeline to carry these. They keep their room, so the row never wraps anew. */}
      {session.echo && (
        <div className="pause-tools row" style={{ visibility: live ? 'hidden' : undefined }}>
          <FrameSteps />
          <Speed />
        </div>
      )}
      <CommandButton command="legend" icon={CircleHelp} />
      <PopUp
        opener={(props) => (
          <IconButton
            icon={Ellipsis}
            label={t('More')}
            onClick={() => host.interrupt()}
            {...props}
          />
        )}
      >
        {appliesTo(session, 'options') && (
          <CommandButton
            command="options"
            icon={stages ? Grid3x3 : SlidersHorizontal}
            title=""
            showKey
          >
            {stages ? t(stagePhrases(session.view).all) : t('Options')}
          </CommandButton>
        )}
        {IN_MENU.filter(([command]) => appliesTo(session, command)).map(([command, icon]) => (
          <CommandButton key={command} command={command} icon={icon} title="" showKey>
            {t(COMMANDS[command].label)}
          </CommandButton>
        ))}
        <CommandButton className="for-keys" command="shortcuts" icon={Keyboard} title="" showKey>
          {t(COMMANDS.shortcuts.label)}
        </CommandButton>
      </PopUp>
    </div>
  );
}
