import {
  BookOpen,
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
import { useId, type ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { appliesTo } from '../commands/play-commands';
import { useServices } from '../components/use-services';
import { IconButton } from '../ui/icon-button';
import { CommandButton } from './command-button';
import { useSession } from './use-session';

type Tool = readonly [CommandId, LucideIcon];

const AT_HAND: readonly Tool[] = [
  ['options', SlidersHorizontal],
  ['legend', BookOpen],
  ['switch-layout', LayoutPanelTop],
];

const IN_MENU: readonly Tool[] = [
  ['keep', Pin],
  ['copy-levels', Hammer],
  ['race', Ghost],
  ['share', Share2],
  ['show-scores', Trophy],
  ['mute', Volume2],
  ['full-screen', Maximize],
  ['shortcuts', Keyboard],
];

/** The commands that are needed less often, kept small so that they never crowd the control panel. */
export function Tools(): ReactNode {
  const { host } = useServices();
  const session = useSession();
  const applies = ([command]: Tool): boolean => appliesTo(session, command);
  const menu = useId();
  return (
    <div className="tools row">
      {AT_HAND.filter(applies).map(([command, icon]) => (
        <CommandButton
          key={command}
          command={command}
          icon={command === 'options' && session.view.stages ? Grid3x3 : icon}
        />
      ))}
      <IconButton
        className="more-button"
        icon={Ellipsis}
        label="More"
        popoverTarget={menu}
        onClick={() => host.interrupt()}
      />
      <div id={menu} className="more-menu" popover="auto">
        {IN_MENU.filter(applies).map(([command, icon]) => (
          <CommandButton key={command} command={command} icon={icon} title="" showKey>
            {COMMANDS[command].label}
          </CommandButton>
        ))}
      </div>
    </div>
  );
}
