import type { ReactNode } from 'react';
import { hasScore } from '../../shared/engine/game';
import type { Round } from '../../shared/engine/history/round';
import { isUnnamed } from '../../shared/text/player-name';
import { grouped } from '../../shared/text/wording';
import { markedName } from '../ui/phrases';

/** Whose round it is and how it went: "Zoë scored 1,240". */
export function RoundSummary({ round }: { readonly round: Round }): ReactNode {
  const { player, line } = round;
  const name = <bdi>{isUnnamed(player) && !round.program ? 'A friend' : markedName(round)}</bdi>;
  if (line.length === 0) return 'A friend challenges you';
  if (!hasScore(line.game))
    return (
      <>
        {name} {line.game.creative ? 'drew' : 'played'} this
      </>
    );
  return (
    <>
      {name} scored <b>{grouped(line.status.score)}</b>
    </>
  );
}
