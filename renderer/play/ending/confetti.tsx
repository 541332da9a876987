import type { ReactNode } from 'react';
import { Dice } from '../../../shared/engine/dice';
import './confetti.css';

const COLOURS = ['var(--accent)', 'var(--good)', 'var(--cool)', 'var(--bad)'];

const PIECES_PER_LEVEL = [0, 10, 28, 70];

const dice = new Dice(1);
const PIECES = Array.from({ length: Math.max(...PIECES_PER_LEVEL) }, () => ({
  left: `${dice.between(0, 100)}%`,
  background: dice.pick(COLOURS),
  animationDelay: `${dice.between(0, 0.8)}s`,
  animationDuration: `${dice.between(1.3, 2.3)}s`,
}));

/** One shower of confetti over its parent: from none at `level` 0 to a downpour at 3. */
export function Confetti({ level }: { readonly level: number }): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.slice(0, PIECES_PER_LEVEL[level]).map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
