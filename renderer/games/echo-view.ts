import type { LoopStage } from '../../shared/engine/echo/loop-rules';
import {
  knownParOf,
  parOf,
  poseAt,
  starsOf,
  type LoopState,
} from '../../shared/engine/echo/loop-state';
import { LOOP_ACTION } from '../../shared/engine/echo/script';
import type { EchoGame } from '../../shared/engine/echo/time-loop';
import type { Point } from '../../shared/engine/geometry';
import { itemAt } from '../../shared/engine/item-at';
import { paceOf } from '../../shared/engine/playback/pace';
import { msg, t } from '../../shared/text/translate';
import { drawReturn } from '../drawing/loop-return';
import { drawBadge, drawPhantom, drawWayAhead } from '../drawing/selves';
import { arpeggio, note, type Voice } from '../sound/tone';
import { selvesText } from '../wording/phrases';
import type { EchoAids, Route } from './echo-aids';
import { returnShare, rewinder } from './echo-return';
import type { Chapter, GameView, LegendEntry, Readout } from './game-view';
import { stageLabel } from './stage-order';

/** What a game supplies for the view of its echo mode. */
interface EchoLook<Stage extends LoopStage, World, Self> extends Omit<
  GameView<LoopState<Stage, World, Self>>,
  'game' | 'modeTitle' | 'stages' | 'readouts' | 'verdict' | 'hint' | 'foresight' | 'echo'
> {
  readonly echo?: EchoAids<LoopState<Stage, World, Self>, Self>;
  readonly chapters?: readonly Chapter[];
  /** Where on the field a self in this pose is, if anywhere. */
  locate(self: Self, stage: Stage): Point | null;
}

const LOOP_VOICE: Voice = {
  loop: ({ value = 0 }) => [
    { wave: 'sawtooth', hertz: note(9), glideTo: note(-6), seconds: 0.8, gain: 0.1 },
    { wave: 'noise', hertz: 400, glideTo: 3200, seconds: 0.8, gain: 0.14 },
    { wave: 'sine', hertz: note(4 + value), seconds: 0.5, gain: 0.3, delay: 0.85 },
  ],
  won: ({ value = 0 }) =>
    arpeggio([5, 7, 8, 10, 12].slice(0, 2 + value), 0.09, {
      wave: 'triangle',
      seconds: 0.6,
      gain: 0.3,
    }),
  lost: () => arpeggio([2, 0, -2], 0.16, { wave: 'triangle', seconds: 0.5, gain: 0.28 }),
};

const LOOP_LEGEND: readonly LegendEntry[] = [
  {
    section: msg('Selves'),
    name: msg('You'),
    meaning: msg('The self that you are playing has a filled-in number.'),
    draw: (brush) => drawBadge(brush, 0, 0, 1, { live: true, radius: 12 }),
  },
  {
    section: msg('Selves'),
    name: msg('Echo'),
    meaning: msg(
      'An earlier self. It does exactly what you did, then stays where you ended its loop.',
    ),
    draw: (brush) => drawBadge(brush, 0, 0, 0, { radius: 12 }),
  },
];

/**
 * The view of an echo mode. It adds all that the modes share: the return to a loop's start, the key
 * that ends a loop, stages, stars and their sounds. `look` only ever sees shots of a single loop.
 */
export function echoView<Stage extends LoopStage, World, Self>(
  game: EchoGame<Stage, World, Self>,
  look: EchoLook<Stage, World, Self>,
): GameView<LoopState<Stage, World, Self>> {
  const { stages } = game.loopRules;
  const pace = paceOf(game);
  const shown = rewinder(game.loopRules, pace);
  const numberOf = (stage: Stage): number => stages.indexOf(stage) + 1;
  return {
    ...look,
    game,
    modeTitle: msg('Echo'),
    keys: {
      ...look.keys,
      [LOOP_ACTION]: { label: msg('End this loop'), codes: ['Enter'], pad: 'Y' },
    },
    voice: { ...LOOP_VOICE, ...look.voice },
    legend: [...LOOP_LEGEND, ...(look.legend ?? [])],
    stages: {
      option: 'stage',
      names: stages.map(({ name }) => name),
      chapters: look.chapters,
      open: 'all',
      progress: (state) => ({ stage: numberOf(state.stage), stars: starsOf(state) }),
      goals(stage) {
        const par = parOf(itemAt(stages, stage - 1));
        return { three: goalText(par), two: goalText(par + 1) };
      },
    },

    actors: (brush, shot) => look.actors(brush, shown(shot)),
    foreground(brush, shot) {
      look.foreground?.(brush, shown(shot));
      const share = returnShare(shot.state, shot.blend, pace);
      if (share !== null) drawReturn(brush, game.field, share, shot.state.echoes.length, shot.calm);
    },
    foresight(brush, { echoes, stage }, tick) {
      echoes.forEach((echo, index) => {
        const place = look.locate(poseAt(echo, tick), stage);
        if (place) drawPhantom(brush, place, index);
      });
    },
    echo: {
      drawRoute(brush, { stage, tick }, { self, poses }: Route<Self>) {
        const ahead = poses.slice(Math.min(tick, poses.length - 1));
        const places = ahead.flatMap((pose) => look.locate(pose, stage) ?? []);
        drawWayAhead(brush, places, self);
      },
      ...look.echo,
    },

    readouts: ({ stage }) => [
      {
        label: t('Stage {stage}', { stage: stageLabel(look, numberOf(stage)) }),
        value: t(stage.name),
      },
      ...goalReadouts(stage),
    ],
    verdict: (state) => (look.echo?.paradox?.(state) ? t('Paradox') : verdict(state)),
  };
}

/** What a stage asks for three stars, unless any win earns them. */
export function goalReadouts(stage: LoopStage): Readout[] {
  const par = knownParOf(stage);
  return par === null ? [] : [{ label: t('Three stars'), value: selvesText(par) }];
}

function goalText(count: number): string {
  return t('Win with {count, plural, one {# self} other {# selves}}.', { count });
}

function verdict({ outcome, selves }: LoopState): string {
  return outcome === 'won'
    ? t('Solved with {count, plural, one {# self} other {# selves}}', { count: selves.length })
    : t('No loops left');
}
