import { modeKey } from '../../shared/engine/game';
import { unlessStopped } from '../../shared/engine/in-one-go';
import { parseDecimal } from '../../shared/engine/level-element';
import { echoCustom } from '../../shared/games/pod-chase/echo/custom';
import { isEchoLevel } from '../../shared/games/pod-chase/echo/level';
import { ECHO_LEVELS } from '../../shared/games/pod-chase/echo/level-format';
import { echo } from '../../shared/games/pod-chase/echo/rules';
import {
  COULD_NOT_TELL,
  solveStage,
  tokensOf,
} from '../../shared/games/pod-chase/echo/solver/solve';
import { stageOf, type PodStage } from '../../shared/games/pod-chase/echo/stage';
import { decodeLevels } from '../../shared/levels/decode-levels';
import { levelKindOf } from '../../shared/levels/level-kind';
import { Refusal } from '../../shared/refusal';
import { decodeReplay } from '../../shared/replay/decode-replay';
import { printable } from '../../shared/text/printable';
import { quoted } from '../../shared/text/wording';
import { decodeText } from '../storage/files/decode-text';
import { EXIT } from './exit-status';
import { readInput, reportLevels } from './read-input';
import type { Terminal } from './terminal';

const DEFAULT_SECONDS = 10;

/** The flags of `solve`. */
interface SolveFlags {
  readonly json?: boolean;
  readonly seconds?: string;
}

/** What `solve` prints of one level. */
interface Answer {
  readonly name: string;
  readonly par: number | null;
  readonly tokens: string | null;
  readonly proven: boolean;
}

/** `solve FILE`: finds the par of a Pod Chase Echo stage, or of each Echo level in a file. */
export function solve(terminal: Terminal, path: string, flags: SolveFlags): number {
  const seconds = readSeconds(flags.seconds);
  const { stages, ...reading } = readStages(readInput(path), printable(path));
  const status = reportLevels(terminal, path, reading);
  if (status !== EXIT.success && stages.length === 0) return EXIT.refused;

  if (flags.json) {
    terminal.print(`${JSON.stringify(stages.map((stage) => answerFor(stage, seconds)))}\n`);
  } else if (stages.length === 0) terminal.print('The file has no levels.\n');
  else stages.every((stage) => terminal.print(`${sentenceOf(answerFor(stage, seconds))}\n`));
  return status;
}

function readSeconds(text = String(DEFAULT_SECONDS)): number {
  const seconds = parseDecimal(text);
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new Refusal(`--seconds takes a number above 0, not ${quoted(text)}.`);
}

function readStages(
  bytes: Uint8Array,
  name: string,
): { stages: PodStage[]; refusals: readonly string[]; warnings: readonly string[] } {
  const { pack, warnings, ...reading } = decodeLevels(bytes, name, decodeText);
  const refusals = [...reading.refusals];
  if (pack.kind !== levelKindOf(echoCustom.id)) {
    const hasNoLevels = pack.entries.length + refusals.length === 0;
    const stage = hasNoLevels && builtInStage(bytes, name);
    if (stage) return { stages: [stage], refusals, warnings };
    throw new Refusal(`${name}: Only Echo stages and levels of Pod Chase can be solved.`);
  }
  const levels = pack.entries.map(({ level }) => level).filter(isEchoLevel);
  const stages = levels.flatMap((level) => {
    const [error] = ECHO_LEVELS.errors(level);
    if (error) refusals.push(`${name}: Level ${quoted(level.name)}: ${error.message}`);
    return error ? [] : stageOf([level]);
  });
  return { stages, refusals, warnings };
}

/** The stage that a replay plays when it carries no level. */
function builtInStage(bytes: Uint8Array, name: string): PodStage | undefined {
  const { id, seed, options } = decodeReplay(bytes, name, decodeText).definition;
  const mode = [echo, echoCustom].find((each) => modeKey(each.id) === modeKey(id));
  return mode?.setup(seed, { stage: 1, ...options }).stage;
}

function answerFor(stage: PodStage, seconds: number): Answer {
  const deadline = performance.now() + 1000 * seconds;
  const { moves, proven } =
    unlessStopped(solveStage(stage), () => performance.now() > deadline) ?? COULD_NOT_TELL;
  return { name: stage.name, par: moves && moves.length, tokens: moves && tokensOf(moves), proven };
}

function sentenceOf({ name, par, tokens, proven }: Answer): string {
  if (par === null) return `${name}: ${proven ? 'cannot be won' : 'could not tell'}`;
  return `${name}: par ${par}${proven ? '' : ' or less'}, by ${tokens}`;
}
