import { FRAME_LIMIT, type Game } from '../engine/game';
import { FIRST_PLAYER } from '../engine/history/identity';
import { frameCount, sliceFrames } from '../engine/history/input-codec';
import { BRANCH_LIMIT } from '../engine/history/round';
import { withAttributes } from '../engine/level-element';
import { findGame } from '../games/registry';
import { Refusal } from '../refusal';
import { toPlayerName } from '../text/player-name';
import { readDate } from '../text/read-date';
import { toTitle } from '../text/title';
import { t } from '../text/translate';
import { writeContent } from './level-xml';
import { checkSize, tooManyFrames } from './limits';
import { FORMAT_VERSION, SPAN_FRAMES, type InputTrack, type Replay } from './replay';
import { sealOf, type Sealer } from './seal';
import { totalFrames } from './track-pieces';
import { lastPointer, TokenWriter } from './write-tokens';
import { buildXml, type XmlNode } from './xml/build-xml';
import { Fault } from './xml/fault';
import { splitTags } from './xml/split-tags';

/**
 * A replay as the text of its file, sealed if it has an owner. The oldest branches, and then the ghost,
 * make way until the file is within the limits that opening it will apply.
 */
export function writeReplay(replay: Replay, sealer?: Sealer): string {
  const game = findGame(replay.definition.id);
  if (!game) throw new Refusal(t('This round needs a newer version of Rewind Arcade.'));

  const whole = { ...replay, branches: replay.branches.slice(-BRANCH_LIMIT) };
  for (let kept: Replay = whole; ; kept = lighter(kept)) {
    const tooLong = totalFrames(kept) > FRAME_LIMIT;
    const xml = tooLong ? '' : buildXml(toDocument(game, kept, sealer));
    const excess = tooLong ? tooManyFrames() : excessOf(xml);
    const bare = kept.branches.length === 0 && !kept.ghost;
    if (excess === null) return xml;
    if (bare) throw new Refusal(t('The round cannot be saved. {reason}', { reason: excess }));
  }
}

function lighter(replay: Replay): Replay {
  const { branches } = replay;
  return branches.length > 0
    ? { ...replay, branches: branches.slice(1) }
    : { ...replay, ghost: null };
}

/** Which limit on size or markup a file's text is past, if any. */
export function excessOf(xml: string): string | null {
  try {
    checkSize(new TextEncoder().encode(xml).length);
    splitTags(xml);
    return null;
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}

// All that a summary needs stands before the inputs or after the branches: see read-summary.ts.
function toDocument(game: Game, replay: Replay, sealer: Sealer | undefined): XmlNode {
  const { definition, main, ghost, frames, score, rewinds } = replay;
  const { id, seed, options } = definition;
  const spansOf = (track: InputTrack): XmlNode[] => toSpans(game, track, main);
  const levels = writeContent(game, definition.content);
  const hasOptions = Object.keys(options).length > 0;
  return {
    '?xml': withAttributes({ version: '1.0', encoding: 'UTF-8' }),
    replay: {
      ...withAttributes({
        format: levels ? FORMAT_VERSION : 1,
        game: id.game,
        mode: id.mode,
        rules: id.rules,
        seed,
      }),
      player: toPlayerName(replay.player, ''),
      recorded: readDate(replay.recorded ?? '')?.iso,
      options: hasOptions ? withAttributes(options) : undefined,
      level: levels,
      inputs: { span: spansOf(main) },
      bookmark: replay.bookmarks.map((at) => withAttributes({ at })),
      branch: replay.branches.map((track) => ({ '@at': track.at, span: spansOf(track) })),
      ghost: ghost
        ? {
            ...withAttributes({
              id: ghost.id,
              player: toPlayerName(ghost.player, ''),
              program: ghost.program ? 'true' : null,
            }),
            span: spansOf(ghost.track),
          }
        : undefined,
      result: withAttributes({ frames, score, rewinds, ranked: replay.ranked ? null : 'false' }),
      round: roundElement(replay),
      challenge: challengeElement(replay),
      title: toTitle(replay.title) || undefined,
      autosave: replay.autosave ? withAttributes({ reason: replay.autosave }) : undefined,
      seal: replay.owner !== null && sealer ? sealOf(game, replay, sealer) : undefined,
    },
  };
}

function roundElement(replay: Replay): XmlNode | undefined {
  const { id, owner, takenOver, pauses, slowed, program, purpose, rewoundBy } = replay;
  const facts = withAttributes({
    id,
    owner: owner === FIRST_PLAYER ? null : owner,
    'taken-over': takenOver ? 'true' : null,
    pauses: pauses > 0 ? pauses : null,
    slowed: slowed ? 'true' : null,
    program: program ? 'true' : null,
    purpose,
    'rewound-by': rewoundBy,
  });
  return Object.keys(facts).length > 0 ? facts : undefined;
}

function challengeElement({ challenge }: Replay): XmlNode | undefined {
  if (!challenge) return undefined;
  const { name, attempt, unseen } = challenge;
  return withAttributes({ name, attempt, unseen: unseen ? 'true' : null });
}

/** A span for each of a track's checks, and spans with no checksum for the frames between those. */
export function toSpans(
  game: Game,
  { at, inputs, checks }: InputTrack,
  main: InputTrack,
): XmlNode[] {
  const writer = new TokenWriter(game, lastPointer(sliceFrames(main.inputs, 0, at)));
  const spans: XmlNode[] = [];
  let from = at;

  const addSpan = (to: number, checksum: string | null): void => {
    const tokens = writer.write(sliceFrames(inputs, from - at, to - at));
    spans.push({ ...withAttributes({ from, checksum }), '#text': tokens });
    from = to;
  };
  const fillTo = (to: number): void => {
    while (from < to) addSpan(Math.min(to, from - (from % SPAN_FRAMES) + SPAN_FRAMES), null);
  };

  for (const check of checks) {
    fillTo(check.from);
    addSpan(check.to, check.checksum);
  }
  fillTo(at + frameCount(inputs));
  return spans;
}
