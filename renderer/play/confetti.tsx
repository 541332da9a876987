import type { ReactNode } from 'react';
import { Dice } from '../../shared/engine/dice';

const COLOURS = ['var(--accent)', 'var(--good)', 'var(--cool)', 'var(--bad)'];

const dice = new Dice(1);
const PIECES = Array.from({ length: 28 }, () => ({
  left: `${dice.between(0, 100)}%`,
  background: dice.pick(COLOURS),
  animationDelay: `${dice.between(0, 0.8)}s`,
  animationDuration: `${dice.between(1.3, 2.3)}s`,
}));

/** One shower of confetti over its parent. */
export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
