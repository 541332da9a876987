import { FRAME_LIMIT, type Game } from '../engine/game';
import { frameCount, sliceFrames } from '../engine/input-codec';
import { BRANCH_LIMIT } from '../engine/round';
import { toPlayerName } from '../text/player-name';
import { readContent } from './level-xml';
import { readDocument } from './read-document';
import { readGame, readHeading, readId } from './read-heading';
import { readOptions } from './read-options';
import { readTrack, unplayedText } from './read-track';
import type { GhostTrack, Replay, InputTrack } from './replay';
import { sealOf, type Sealer } from './seal';
import { lastPointer } from './write-tokens';
import type { XmlElement } from './xml/xml-element';

/**
 * What a replay's text holds. Throws a `Refusal` that names the file, the line and the cause. The
 * round has an `owner` only if its seal is the one that `sealer` makes.
 */
export function parseReplay(text: string, fileName: string, sealer?: Sealer): Replay {
  return readDocument(text, fileName, (root, xml) => {
    const game = readGame(root);
    const heading = readHeading(root, game);
    const options = readOptions(root.child('options'), game.options);
    const content = readContent(root, game);
    const inputs = root.child('inputs');
    if (!inputs) throw root.fault('The replay has no <inputs>.');
    const main = readTrack(game, inputs, 0, 0, FRAME_LIMIT);
    const ghost = readGhost(root.child('ghost'), game, FRAME_LIMIT - frameCount(main.inputs));
    const branches = readBranches(root, game, main, ghost);
    const replay = {
      ...heading,
      definition: { ...heading.definition, options, ...(content && { content }) },
      main,
      branches,
      bookmarks: readBookmarks(root),
      ghost,
      warnings: tracksOf(root).flatMap((track) => unplayedText(track, xml)),
    };

    const seal = root.child('seal')?.text.trim().toLowerCase();
    const sealed = sealer && seal && seal === sealOf(game, replay, sealer).toLowerCase();
    return sealed ? replay : { ...replay, owner: null };
  });
}

function newestBranches(root: XmlElement): XmlElement[] {
  return root.children('branch').slice(-BRANCH_LIMIT);
}

function tracksOf(root: XmlElement): XmlElement[] {
  return [...root.children('inputs'), ...newestBranches(root), ...root.children('ghost')];
}

function readBranches(
  root: XmlElement,
  game: Game,
  main: InputTrack,
  ghost: GhostTrack | null,
): InputTrack[] {
  const newest = newestBranches(root);
  let spare = FRAME_LIMIT - frameCount(main.inputs) - (ghost ? frameCount(ghost.track.inputs) : 0);
  return newest.map((branch) => {
    const at = branch.whole('at', 0, frameCount(main.inputs)) ?? branch.lacks('at');
    const track = readTrack(game, branch, at, lastPointer(sliceFrames(main.inputs, 0, at)), spare);
    spare -= frameCount(track.inputs);
    return track;
  });
}

function readGhost(ghost: XmlElement | null, game: Game, spare: number): GhostTrack | null {
  if (!ghost) return null;
  const player = toPlayerName(ghost.attribute('player') ?? '', '');
  return { id: readId(ghost, 'id'), player, track: readTrack(game, ghost, 0, 0, spare) };
}

function readBookmarks(root: XmlElement): number[] {
  const frames = root
    .children('bookmark')
    .map((bookmark) => bookmark.whole('at', 0, FRAME_LIMIT) ?? bookmark.lacks('at'));
  return [...new Set(frames)].sort((a, b) => a - b);
}
