import { Compass, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { useServices } from '../components/use-services';
import type { ActionButton } from '../games/game-view';
import { CommandButton } from '../components/command-button';
import { MapButton } from './ending/progress-result';
import { useControlNames } from '../components/use-control-names';
import { useHud, useSession } from './use-session';

/** A game's own buttons: a compass for those that have a bearing, and a column for the rest. */
export function GameButtons(): ReactNode {
  const { view } = useSession();
  const { buttons = [], stages } = view;
  const over = useHud((hud) => hud.over);
  if (buttons.length === 0) return null;
  const compass = buttons.filter(({ bearing }) => bearing);
  const column = buttons.filter(({ bearing }) => !bearing);
  const render = (button: ActionButton): ReactNode => (
    <GameButton key={button.action} button={button} />
  );
  // They keep their room when the round is over, so that the field stays where it is.
  return (
    <div
      className="game-buttons"
      style={{ visibility: over ? 'hidden' : undefined }}
      role="group"
      aria-label={t('{game} buttons', { game: t(view.game.title) })}
    >
      {compass.length > 0 && (
        <div className="compass">
          <Compass />
          {compass.map(render)}
        </div>
      )}
      {column.map(render)}
      {view.hint && (
        <CommandButton command="hint" icon={Lightbulb} showKey>
          {t('Hint')}
        </CommandButton>
      )}
      {stages && <MapButton />}
    </div>
  );
}

function GameButton({ button }: { readonly button: ActionButton }): ReactNode {
  const { host } = useServices();
  const { action, label, icon: Icon, bearing } = button;
  const { view } = useSession();
  const key = useControlNames().action(action);
  const selected = useHud((hud) => hud.selected.includes(action));
  const disabled = useHud((hud) => hud.mode === 'replaying' || hud.disabled.includes(action));
  return (
    <button
      style={{ gridArea: bearing }}
      title={`${t(view.keys[action]?.label ?? label)} (${key})`}
      aria-pressed={button.selected && selected}
      disabled={disabled}
      onClick={() => host.tap(action)}
    >
      {Icon && <Icon />}
      {t(label)}
      {!Icon && !bearing && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}
