import { FRAME_LIMIT, type Game } from '../engine/game';
import { frameCount, sliceFrames } from '../engine/history/input-codec';
import { BRANCH_LIMIT } from '../engine/history/round';
import { toPlayerName } from '../text/player-name';
import { t } from '../text/translate';
import { readContent } from './level-xml';
import { OptionalReader } from './optional-reader';
import { readDocument } from './read-document';
import { readFlag, readGame, readHeading, readId } from './read-heading';
import { readOptions } from './read-options';
import { readTrack, unplayedText } from './read-track';
import type { GhostTrack, InputTrack, Replay } from './replay';
import { sealOf, type Sealer } from './seal';
import { lastPointer } from './write-tokens';
import type { XmlElement } from './xml/xml-element';

/**
 * What a replay's text holds. Throws a `Refusal` that names the file, the line and the cause. The
 * round has an `owner` only if its seal is the one that `sealer` makes.
 */
export function parseReplay(xml: string, fileName: string, sealer?: Sealer): Replay {
  return readDocument(xml, fileName, (root) => {
    const game = readGame(root);
    const optional = new OptionalReader(xml);
    const heading = readHeading(root, game, optional);
    const options = readOptions(root.child('options'), game.options);
    const content = readContent(root, game);
    const inputs = root.child('inputs');
    if (!inputs) throw root.fault(t('The replay has no <inputs>.'));
    const main = readTrack(game, inputs, 0, 0, FRAME_LIMIT);
    const branches = readBranches(root, game, main);
    const raced = optional.child(root, 'ghost');
    const ghost = optional.read(
      () => raced && readGhost(raced, game, [main, ...branches]),
      t('The ghost is ignored.'),
    );
    const tracks = [inputs, ...newestBranches(root), ...(raced && ghost ? [raced] : [])];
    const replay = {
      ...heading,
      definition: { ...heading.definition, options, ...(content && { content }) },
      main,
      branches,
      bookmarks: readBookmarks(root),
      ghost,
      warnings: [...optional.warnings, ...tracks.flatMap((track) => unplayedText(track, xml))],
    };

    const seal = root.child('seal')?.text.trim().toLowerCase();
    const sealed = sealer && seal && seal === sealOf(game, replay, sealer).toLowerCase();
    return sealed ? replay : { ...replay, owner: null };
  });
}

function newestBranches(root: XmlElement): XmlElement[] {
  return root.children('branch').slice(-BRANCH_LIMIT);
}

function readBranches(root: XmlElement, game: Game, main: InputTrack): InputTrack[] {
  const tracks = [main];
  for (const branch of newestBranches(root)) {
    const at = branch.whole('at', 0, frameCount(main.inputs)) ?? branch.lacks('at');
    const pointer = lastPointer(sliceFrames(main.inputs, 0, at));
    tracks.push(readTrack(game, branch, at, pointer, framesLeftBy(tracks)));
  }
  return tracks.slice(1);
}

function readGhost(ghost: XmlElement, game: Game, others: readonly InputTrack[]): GhostTrack {
  const player = toPlayerName(ghost.attribute('player') ?? '', '');
  const track = readTrack(game, ghost, 0, 0, framesLeftBy(others));
  return {
    id: readId(ghost, 'id'),
    player,
    track,
    ...(readFlag(ghost, 'program') && { program: true }),
  };
}

function framesLeftBy(tracks: readonly InputTrack[]): number {
  return tracks.reduce((spare, { inputs }) => spare - frameCount(inputs), FRAME_LIMIT);
}

function readBookmarks(root: XmlElement): number[] {
  const frames = root
    .children('bookmark')
    .map((bookmark) => bookmark.whole('at', 0, FRAME_LIMIT) ?? bookmark.lacks('at'));
  return [...new Set(frames)].sort((a, b) => a - b);
}
