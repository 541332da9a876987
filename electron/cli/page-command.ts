import { resolve } from 'node:path';
import { unplayedRound } from '../../shared/challenges/unplayed';
import { toChallengeName } from '../../shared/engine/history/challenge';
import { decodeLevels } from '../../shared/levels/decode-levels';
import { isPack } from '../../shared/levels/read-levels';
import type { Carried } from '../../shared/pages/write-page';
import { Refusal } from '../../shared/refusal';
import { decodeReplay, decodeXml } from '../../shared/replay/decode-replay';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { printable } from '../../shared/text/printable';
import { quoted } from '../../shared/text/wording';
import { writeAtomically } from '../storage/files/atomic-write';
import { decodeText } from '../storage/files/decode-text';
import { encodePage } from '../storage/web-pages';
import { EXIT } from './exit-status';
import { modesNamed } from './modes-named';
import { playReplay } from './play-file';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** The flags of `page`. */
export interface PageFlags {
  readonly output: string;
  readonly challenge?: string;
}

/** What a page is to carry, and the exit status that reading it has earned. */
interface Reading {
  readonly carried: Carried;
  readonly status: number;
}

/** `page`: writes the arcade as a web page, with a replay, a pack or a challenge if one is named. */
export async function page(
  file: string | undefined,
  flags: PageFlags,
  terminal: Terminal,
): Promise<number> {
  const { output, challenge } = flags;
  if (file !== undefined && challenge !== undefined)
    throw new Refusal('A page carries a file or a challenge, and not both.');
  if (file !== undefined && resolve(file) === resolve(output)) {
    throw new Refusal(
      `${printable(output)}: The page would replace its own replay or pack. Give it another name.`,
    );
  }
  const { carried, status } = file === undefined ? fromFlag(challenge) : fromFile(file, terminal);
  if (status !== EXIT.success) return status;
  await writeAtomically(output, encodePage(carried));
  return status;
}

function fromFlag(challenge: string | undefined): Reading {
  const carried = challenge === undefined ? null : unplayed(challenge);
  return { carried, status: EXIT.success };
}

function unplayed(text: string): Carried {
  const [, game, mode, name] = /^([^/]+)\/([^/]+)\/(.*)$/s.exec(text) ?? [];
  if (name === undefined) {
    throw new Refusal(
      `--challenge takes GAME/MODE/NAME, as in boxball/classic/friday, not ${quoted(text)}.`,
    );
  }
  const rules = modesNamed({ game, mode }).findLast(({ scored, levels }) => scored && !levels);
  if (!rules) throw new Refusal(`There are no challenges in ${quoted(`${game}/${mode}`)}.`);
  const { id } = rules;
  return unplayedRound({ game: id.game, mode: id.mode, name: toChallengeName(name) }, { id });
}

function fromFile(path: string, terminal: Terminal): Reading {
  const name = printable(path);
  const bytes = readInput(path, SIZE_LIMIT_BYTES);
  if (!bytes) throw new Refusal(`${name}: There is no such file.`);
  if (!isPack(decodeXml(bytes, name, decodeText).text)) {
    const replay = decodeReplay(bytes, name, decodeText);
    return { carried: replay, status: playReplay(replay, path, terminal).status };
  }
  const { pack, refusals, warnings } = decodeLevels(bytes, name, decodeText);
  for (const warning of warnings) terminal.warn(`${name}: Warning: ${warning}\n`);
  for (const refusal of refusals) terminal.warn(`${refusal}\n`);
  if (pack.entries.length === 0) throw new Refusal(`${name}: The pack has no levels to play.`);
  return { carried: pack, status: refusals.length > 0 ? EXIT.disagreement : EXIT.success };
}
