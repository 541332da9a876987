import { resolve } from 'node:path';
import { unplayedRound } from '../../shared/challenges/unplayed';
import { toChallengeName } from '../../shared/engine/history/challenge';
import { decodeLevels } from '../../shared/levels/decode-levels';
import { isPack } from '../../shared/levels/read-levels';
import type { Carried } from '../../shared/pages/write-page';
import { Refusal } from '../../shared/refusal';
import { decodeXml } from '../../shared/replay/decode-replay';
import { printable } from '../../shared/text/printable';
import { quoted } from '../../shared/text/wording';
import { writeAtomically } from '../storage/files/atomic-write';
import { decodeText } from '../storage/files/decode-text';
import { encodePage } from '../storage/web-pages';
import { EXIT } from './exit-status';
import { modesNamed } from './modes-named';
import { playFile, readReplayFile } from './play-file';
import { readInput, reportLevels } from './read-input';
import type { Terminal } from './terminal';

/** The flags of `page`. */
interface PageFlags {
  readonly output: string;
  readonly challenge?: string;
}

/** `page`: writes the arcade as a web page, with a replay, a pack or a challenge if one is named. */
export async function page(
  terminal: Terminal,
  file: string | undefined,
  { output, challenge }: PageFlags,
): Promise<number> {
  if (file !== undefined && challenge !== undefined)
    throw new Refusal('A page carries a file or a challenge, and not both.');
  if (file !== undefined && resolve(file) === resolve(output)) {
    throw new Refusal(
      `${printable(output)}: The page would replace its own replay or pack. Give it another name.`,
    );
  }
  const named = challenge === undefined ? null : unplayed(challenge);
  const [carried, status] = file === undefined ? [named, EXIT.success] : fromFile(terminal, file);
  if (status === EXIT.success) await writeAtomically(output, encodePage(carried));
  return status;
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

function fromFile(terminal: Terminal, path: string): [carried: Carried, status: number] {
  const [name, bytes] = [printable(path), readInput(path)];
  if (!isPack(decodeXml(bytes, name, decodeText).text)) {
    const replay = readReplayFile(path, bytes);
    return [replay, playFile(terminal, path, replay).status];
  }
  const { pack, ...reading } = decodeLevels(bytes, name, decodeText);
  const status = reportLevels(terminal, path, reading);
  if (pack.entries.length === 0) throw new Refusal(`${name}: The pack has no levels to play.`);
  return [pack, status];
}
