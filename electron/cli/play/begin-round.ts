import { randomUUID } from 'node:crypto';
import type { Game, GameId } from '../../../shared/engine/game';
import { challengeOf, seedOf, toChallengeName } from '../../../shared/engine/history/challenge';
import { beginRound, type Round } from '../../../shared/engine/history/round';
import { parseDecimal } from '../../../shared/engine/level-element';
import { Refusal } from '../../../shared/refusal';
import { SEED_LIMIT } from '../../../shared/replay/replay';
import { toPlayerName } from '../../../shared/text/player-name';
import { grouped, quoted } from '../../../shared/text/wording';
import { modesNamed } from '../modes-named';

/** The flags that say what round to play. */
export interface RoundFlags {
  readonly seed?: string;
  readonly challenge?: string;
  readonly option?: readonly string[];
  readonly name?: string;
}

/** A program's round at frame 0, under its mode's newest rules. It is nobody's here, and no try. */
export function beginProgramsRound(mode: Omit<GameId, 'rules'>, flags: RoundFlags): Round {
  const game = modesNamed(mode).reduce((a, b) => (b.id.rules > a.id.rules ? b : a));
  const challenge =
    flags.challenge === undefined
      ? undefined
      : { name: toChallengeName(flags.challenge), attempt: null, unseen: false };
  const round = beginRound(game, {
    seed: challenge ? seedOf(challengeOf(game.id, challenge)) : readSeed(flags.seed ?? '0'),
    options: Object.fromEntries((flags.option ?? []).map((text) => readOption(text, game))),
    id: randomUUID(),
    player: toPlayerName(flags.name ?? '', ''),
    recorded: new Date().toISOString(),
  });
  return { ...round, owner: null, program: true, challenge };
}

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= SEED_LIMIT) return Number(text);
  throw new Refusal(
    `--seed takes a whole number from 0 to ${grouped(SEED_LIMIT)}, not ${quoted(text)}.`,
  );
}

function readOption(text: string, { options }: Game): [name: string, value: number] {
  const [, spelt = '', number = ''] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const value = parseDecimal(number);
  if (Number.isNaN(value)) {
    throw new Refusal(`--option takes a name and a number, as in stage=3, not ${quoted(text)}.`);
  }
  const name = Object.keys(options).find((each) => each.toLowerCase() === spelt.toLowerCase());
  return [name ?? spelt, value];
}
