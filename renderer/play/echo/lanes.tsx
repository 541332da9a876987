import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { knownParOf } from '../../../shared/engine/echo/loop-state';
import { loopsAtEnd, recordedLoops } from '../../../shared/engine/echo/recorded-loop';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import type { EchoControls } from '../../session/echo/echo-controls';
import { clockText } from '../../wording/phrases';
import { throttled } from '../throttled';
import { Fork } from '../timeline/timeline-forks';
import { useHud, useIsLive, useSession } from '../use-session';
import { Lane } from './lane';
import { LaneScale } from './lane-scale';
import './lanes.css';

const FEWEST_LANES = 2;

/** An echo mode's timeline: a lane for each self, all over the time of one loop. */
export function Lanes({ echo }: { readonly echo: EchoControls }): ReactNode {
  const { host } = useServices();
  const { machine } = useSession();
  const { line } = useHud((hud) => hud.round);
  const givenUp = useStore(echo.hud, (hud) => hud.givenUp);
  const route = useStore(echo.hints.shown, (hint) => (hint?.kind === 'route' ? hint.route : null));
  const lanes = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const draw = (): void => {
      if (lanes.current && slider.current) follow(lanes.current, slider.current, echo);
    };
    draw();
    return host.loop.subscribe(throttled(machine, draw));
  }, [host, machine, echo]);

  const { stage, echoes, outcome } = loopsAtEnd(line);
  const scale = new LaneScale(line.game, stage.ticks);
  const played = recordedLoops(line);
  const later = outcome === 'won' ? [] : givenUp.loops;
  const laterCount = later.length > 0 ? givenUp.first + later.length : 0;
  const count = Math.max(knownParOf(stage) ?? FEWEST_LANES, echoes.length + 1, laterCount);
  const rows = `var(--ruler) repeat(${count}, minmax(0, 1fr))`;
  const style = { '--cells': scale.cells, '--lanes': count, gridTemplateRows: rows };
  return (
    <div ref={lanes} className="lanes" style={style} role="group" aria-label={t('Selves')}>
      <div className="lanes-ruler" data-turns={!machine.pace.realTime} aria-hidden>
        {Array.from({ length: Math.floor(scale.cells) }, (_, cell) => (
          <span key={cell}>{scale.labelOf(cell)}</span>
        ))}
      </div>
      <Branches />
      {Array.from({ length: count }, (_, self) => (
        <Lane
          key={self}
          {...{ echo, self, scale }}
          phase={self < echoes.length ? 'past' : self > echoes.length ? 'to-come' : 'live'}
          played={played[self]}
          outline={route?.self === self ? route : later[self - givenUp.first]}
        />
      ))}
      <input
        ref={slider}
        className="spoken"
        type="range"
        aria-label={t('Timeline')}
        min={0}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          host.withMachine(() => machine.seek(valueAsNumber))
        }
      />
      <div className="needle" />
    </div>
  );
}

// A lane is one loop's time and not the round's, so the branches share one button in the corner.
function Branches(): ReactNode {
  const { line, branches } = useHud((hud) => hud.round);
  if (useIsLive() || branches.length === 0) return null;
  return (
    <div className="forks">
      <Fork group={{ at: 0, percent: 0, branches: branches.toReversed() }} main={line} />
    </div>
  );
}

// This runs with the loop, so it goes round React.
function follow(lanes: HTMLElement, slider: HTMLInputElement, echo: EchoControls): void {
  const { line, loops } = echo;
  const encore = echo.encore.getState();
  const { tick, echoes, stage } = encore ? echo.loopsIn(encore.playhead.step.state) : loops;
  lanes.style.setProperty('--now', String(tick / stage.ticks));
  lanes.style.setProperty('--newest', String(loopsAtEnd(line).tick / stage.ticks));
  lanes.style.setProperty('--self', String(echoes.length));
  slider.max = String(line.length);
  slider.valueAsNumber = echo.frame;
  slider.ariaValueText = t('Self {self}, {time}', {
    self: loops.selves.length,
    time: clockText(line.game, loops.tick),
  });
}
