import type { ReactNode } from 'react';
import { Dice } from '../../../shared/engine/dice';
import type { Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import { MOST_STARS } from '../../games/game-view';
import './constellation.css';

/** The path of a four-pointed star, one unit in radius. */
export const TWINKLE = 'M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1';

interface Props {
  /** Gives it a shape of its own. */
  readonly seed: number;
  /** The stars that have been won on each stage of a chapter. */
  readonly stars: readonly number[];
}

/** A chapter as a loop in the sky, with a star for each stage. Winning a stage lights its star. */
export function Constellation({ seed, stars }: Props): ReactNode {
  const places = loopOf(new Dice(seed), stars.length);
  return (
    <svg className="constellation" viewBox="-50 -40 100 80" aria-hidden>
      {places.map(({ x, y }, index) => {
        const next = (index + 1) % places.length;
        const [to, lit] = [places[next], Boolean(stars[index] && stars[next])];
        return <line key={index} x1={x} y1={y} x2={to?.x} y2={to?.y} data-lit={lit} />;
      })}
      {places.map(({ x, y }, index) => {
        const won = stars[index] ?? 0;
        if (won === 0) return <circle key={index} cx={x} cy={y} r={2} />;
        const size = won === MOST_STARS ? 9 : 6;
        const transform = `translate(${x} ${y}) scale(${size})`;
        return (
          <path key={index} d={TWINKLE} transform={transform} data-best={won === MOST_STARS} />
        );
      })}
    </svg>
  );
}

function loopOf(dice: Dice, count: number): Point[] {
  const first = dice.between(0, TAU);
  return Array.from({ length: count }, (_, index) => {
    const angle = first + ((index + dice.between(-0.25, 0.25)) / count) * TAU;
    const reach = dice.next() < 0.35 ? dice.between(0.35, 0.6) : dice.between(0.85, 1.05);
    return { x: 42 * reach * Math.cos(angle), y: 32 * reach * Math.sin(angle) };
  });
}
