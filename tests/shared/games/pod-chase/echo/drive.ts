import { Line } from '../../../../../shared/engine/history/line';
import { echoCustom } from '../../../../../shared/games/pod-chase/echo/custom';
import { levelFrom } from '../../../../../shared/games/pod-chase/echo/plan';
import { stageOf } from '../../../../../shared/games/pod-chase/echo/stage';
import { input } from '../../../../players/player';

/** The level of a plan, which need have only a map. */
export const levelWith = (plan) =>
  levelFrom({ name: 'A', hint: '', ticks: 16, solution: [], ...plan });

/** That level as a stage. */
export const stageWith = (plan) => stageOf([levelWith(plan)]);

/** A round of some levels, played by the tokens of a span. */
export function lineOf(levels, tokens) {
  const inputs = (tokens.match(/\S+/g) ?? []).map((once) => input({ once }));
  return Line.begin(echoCustom, 0, {}, levels).play(inputs);
}

/** What `state` prints after some moves on a map, with each square as its x from the start. */
export function after(plan, tokens) {
  const { state } = lineOf([levelWith(plan)], tokens).end;
  const { selves, pods, crates, stones, paradox, ...rest } = echoCustom.describe(state);
  const fromStart = ({ x }) => x - state.stage.start.x;
  return {
    ...rest,
    ...echoCustom.status(state),
    selves: selves.map(fromStart),
    pods: pods.map(fromStart),
    crates: crates.map(fromStart),
    stones: stones.map(fromStart),
    paradox: paradox && [paradox.self, fromStart(paradox), paradox.cause],
  };
}
