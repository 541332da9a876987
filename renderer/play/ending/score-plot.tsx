import { useCallback, useState, type PointerEvent, type ReactNode } from 'react';
import type { Line } from '../../../shared/engine/history/line';
import { clamp } from '../../../shared/engine/maths';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { scoreAt, scoreCurve, type ScoreSample } from '../../session/results/score-curve';
import { lengthText } from '../../wording/phrases';
import './score-plot.css';

const KEY_STEPS = 25;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  /** The line of the round on screen. */
  readonly line: Line;
  /** A line to compare it with, which is dashed. */
  readonly ghost?: Line;
  /** What the key calls the two. */
  readonly names?: readonly [own: string, ghost?: string];
}

/** Scores over time. A click, or the arrows and Enter, goes to that moment of the round on screen. */
export function ScorePlot({ line, ghost, names = [t('Score'), t('Ghost')] }: Props): ReactNode {
  const { host } = useServices();
  const loadCurves = useCallback(
    (_: Services, signal: AbortSignal) =>
      Promise.all((ghost ? [line, ghost] : [line]).map((each) => scoreCurve(each, signal))),
    [line, ghost],
  );
  const curves = useLoaded(loadCurves) ?? [];
  const [cursor, setCursor] = useState<number | null>(null);
  const frames = Math.max(1, line.length, ghost?.length ?? 0);
  const frame = cursor ?? frames;
  const time = lengthText(line.game, frame);
  const scores = curves.map((curve) => grouped(scoreAt(curve, frame)));

  const goTo = (target: number): void => host.withMachine((machine) => machine.seek(target));
  const frameUnder = ({ clientX, currentTarget }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.round(frames * clamp((clientX - left) / width, 0, 1));
  };

  return (
    <figure className="score-plot">
      <div
        role="slider"
        tabIndex={0}
        aria-label={t('Scores over time')}
        aria-valuemax={frames}
        aria-valuenow={frame}
        aria-valuetext={`${time}: ${scores.join(' – ')}`}
        title={t('Click to go to that moment')}
        onPointerMove={(event) => setCursor(frameUnder(event))}
        onPointerLeave={() => setCursor(null)}
        onPointerUp={(event) => event.button === 0 && goTo(frameUnder(event))}
        onBlur={() => setCursor(null)}
        onKeyDown={(event) => {
          const step = Math.ceil(frames / KEY_STEPS) * (ARROWS[event.key] ?? 0);
          if (step !== 0) setCursor(clamp(frame + step, 0, frames));
          else if (event.key === 'Enter') goTo(frame);
          else return;
          event.preventDefault();
        }}
      >
        <Curves curves={curves} frames={frames} cursor={cursor} />
      </div>
      <figcaption className="row">
        {scores.map((score, index) => (
          <span key={index} className="key row" data-ghost={index > 0}>
            <bdi className="clipped">{names[index]}</bdi> <b>{score}</b>
          </span>
        ))}
        <span className="last quiet">{time}</span>
      </figcaption>
    </figure>
  );
}

interface CurvesProps {
  readonly curves: readonly (readonly ScoreSample[])[];
  readonly frames: number;
  readonly cursor: number | null;
}

function Curves({ curves, frames, cursor }: CurvesProps): ReactNode {
  const scores = curves.flat().map(({ score }) => score);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const [own, ghost] = curves.map((curve) =>
    curve.map(({ frame, score }) => `${frame / frames},${(high - score) / (high - low)}`).join(' '),
  );
  const ownEnd = (curves[0]?.at(-1)?.frame ?? 0) / frames;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {own && <polygon points={`0,1 ${own} ${ownEnd},1`} />}
      {ghost && <polyline className="ghost" points={ghost} />}
      {own && <polyline points={own} />}
      {cursor !== null && <path d={`M${cursor / frames},0v1`} />}
    </svg>
  );
}
