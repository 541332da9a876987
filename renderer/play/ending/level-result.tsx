import { BadgeCheck, Copy, Hammer, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Day } from '../../../shared/challenges/daily';
import { puzzleDayOf } from '../../../shared/challenges/daily-puzzle';
import { starsOf } from '../../../shared/engine/echo/loop-state';
import { loopsAtEnd } from '../../../shared/engine/echo/recorded-loop';
import type { Game } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import { isEcho } from '../../../shared/engine/mode-kind';
import { levelFigure } from '../../../shared/levels/level-figure';
import { t } from '../../../shared/text/translate';
import { Stars } from '../../components/awards';
import { useLedger, useServices } from '../../components/use-services';
import type { SentLevel } from '../../session/workshop-link';
import { figureText } from '../../wording/phrases';
import { CommandButton } from '../../components/command-button';
import { useSentLevel, useSession } from '../use-session';
import { Points } from './score-result';

interface Props {
  readonly line: Line;
}

/** At the end of a round on a player's level: its score or its stars, beside their best and the one to beat. */
export function LevelResult({ line }: Props): ReactNode {
  const { workshop } = useServices();
  const entered = useStore(useSession().levelsResult, (latest) =>
    latest?.line === line ? latest : null,
  );
  const sent = useSentLevel();
  const isProof = useStore(workshop.proof, (proof) => proof?.line === line);
  const count = line.definition.content?.length ?? 1;
  // A race has a result of its own.
  const toBeat = useSession().ghost ? null : sent?.toBeat;
  const { slowed } = useSession().machine.round;
  const { game } = line;
  const figure = levelFigure(line);
  const best = entered?.before ?? null;
  // A score of 0 is no best, but any win of an Echo level is.
  const isBest = entered && figure > (best ?? (isEcho(game) ? -Infinity : 0));
  return (
    <>
      {isEcho(game) ? <Stars won={starsOf(loopsAtEnd(line))} /> : <Points score={figure} />}
      {isProof && (
        <p className="new-best row">
          <BadgeCheck />
          {t('You proved this level!')}
        </p>
      )}
      {isBest && !isProof && (
        <p className="new-best row">
          <Sparkles />
          {count > 1
            ? t('Your best on these {count, number} levels!', { count })
            : t('Your best on this level!')}
        </p>
      )}
      {best !== null && best !== 0 && !isBest && (
        <p className="quiet">{t('Your best is {best}.', { best: figureText(game, best) })}</p>
      )}
      {slowed && (
        <p className="quiet">{t('A round in slow motion cannot set a best or prove a level.')}</p>
      )}
      {toBeat && !isProof && (
        <p className="quiet">
          {toBeatText(game, toBeat, entered !== null && figure > toBeat.figure)}
        </p>
      )}
    </>
  );
}

function toBeatText(
  game: Game,
  { player, figure }: NonNullable<SentLevel['toBeat']>,
  isBeaten: boolean,
): string {
  const result = figureText(game, figure);
  if (isBeaten)
    return player
      ? t('You beat {player}’s {result}.', { player, result })
      : t('You beat {result}.', { result });
  return player
    ? t('{player} cleared this level with {result}.', { player, result })
    : t('This level was proven with {result}.', { result });
}

/** The ways on from such a round: the pack's next level and the Workshop, or a daily puzzle's result. */
export function LevelSteps({ line }: Props): ReactNode {
  const { workshop } = useServices();
  const sent = useSentLevel();
  const day = sent ? null : puzzleDayOf(line.definition);
  if (day !== null) return <CopyPuzzleResult day={day} />;
  return (
    <>
      {sent?.hasNext && (
        <button onClick={() => workshop.ask({ kind: 'play-next' })}>{t('Next level')}</button>
      )}
      {sent ? (
        <CommandButton command="test-level" showKey>
          {sent.isTest ? t('Back to the editor') : t('Back to the pack')}
        </CommandButton>
      ) : (
        <CommandButton command="copy-levels" icon={Hammer}>
          {t('Copy to Workshop')}
        </CommandButton>
      )}
    </>
  );
}

function CopyPuzzleResult({ day }: { readonly day: Day }): ReactNode {
  const { dailyPuzzles } = useServices();
  const win = useLedger().puzzles().get(day)?.win;
  return (
    win && (
      <button onClick={() => void dailyPuzzles.copy(day, win)}>
        <Copy />
        {t('Copy result')}
      </button>
    )
  );
}
