import type { Game } from '../engine/game';
import { toChallengeName, type ChallengeTry } from '../engine/history/challenge';
import { FIRST_PLAYER, ID_PATTERN } from '../engine/history/identity';
import { PURPOSES, REWIND_CAUSES } from '../engine/history/round';
import { GAMES } from '../games/registry';
import { messageOf } from '../refusal';
import { toPlayerName } from '../text/player-name';
import { readDate } from '../text/read-date';
import { toTitle } from '../text/title';
import { t } from '../text/translate';
import { oneOf, quoted } from '../text/wording';
import type { OptionalReader } from './optional-reader';
import { FORMAT_VERSION, SEED_LIMIT, type AutosaveReason, type ReplaySummary } from './replay';
import type { XmlElement } from './xml/xml-element';

const AUTOSAVE_REASONS: readonly AutosaveReason[] = ['playing', 'parked', 'finished'];

// Far more than a name's 24 characters or a title's 60, and few enough to clean at no cost.
const TEXT_READ = 1000;

/** The rules that a replay's root element names. */
export function readGame(root: XmlElement): Game {
  const format = root.whole('format', 1) ?? root.lacks('format');
  if (format > FORMAT_VERSION)
    throw root.fault(
      t('This replay needs a newer version of Rewind Arcade: it is in format {format}.', {
        format,
      }),
    );

  const modes = narrow(root, 'game', GAMES);
  const versions = narrow(root, 'mode', modes);
  const rules = root.whole('rules', 1) ?? root.lacks('rules');
  const game = versions.find(({ id }) => id.rules === rules);
  if (game) return game;
  throw root.fault(
    t('This replay needs a newer version of Rewind Arcade: it was played under rules {rules}.', {
      rules,
    }),
  );
}

/** All that a replay says about its round, short of how it was played. */
export function readHeading(root: XmlElement, game: Game, optional: OptionalReader): ReplaySummary {
  const result = root.child('result');
  const round = optional.child(root, 'round');
  const purpose = readWord(round, 'purpose', PURPOSES);
  const rewoundBy = readWord(round, 'rewound-by', REWIND_CAUSES);
  return {
    definition: { id: game.id, seed: root.whole('seed', 0, SEED_LIMIT) ?? root.lacks('seed') },
    id: optional.read(() => readId(round, 'id')),
    owner: optional.read(() => readId(round, 'owner')) ?? FIRST_PLAYER,
    takenOver: optional.read(() => readFlag(round, 'taken-over')) ?? false,
    player: toPlayerName(shortText(root.child('player')).replace(/[\t ]*[\r\n]\s*/g, ' '), ''),
    title: toTitle(shortText(optional.child(root, 'title'))),
    recorded: readDate(root.child('recorded')?.text.trim() ?? '')?.iso ?? null,
    frames: result?.whole('frames', 0) ?? null,
    score: result?.whole('score', Number.MIN_SAFE_INTEGER) ?? null,
    rewinds: result?.whole('rewinds', 0) ?? 0,
    pauses: optional.read(() => round?.whole('pauses', 0)) ?? 0,
    ranked: readFlag(result, 'ranked') ?? true,
    ...(optional.read(() => readFlag(round, 'slowed')) && { slowed: true }),
    ...(optional.read(() => readFlag(round, 'program')) && { program: true }),
    challenge: readChallenge(optional.child(root, 'challenge'), optional),
    ...(purpose && { purpose }),
    ...(rewoundBy && { rewoundBy }),
    autosave: readWord(root.child('autosave'), 'reason', AUTOSAVE_REASONS) ?? null,
  };
}

// A word that only a newer version knows is passed over.
function readWord<Word extends string>(
  element: XmlElement | null,
  name: string,
  words: readonly Word[],
): Word | undefined {
  const text = element?.attribute(name)?.toLowerCase();
  return words.find((word) => word === text);
}

function shortText(element: XmlElement | null): string {
  return element?.text.trim().slice(0, TEXT_READ) ?? '';
}

function readChallenge(
  element: XmlElement | null,
  optional: OptionalReader,
): ChallengeTry | undefined {
  const name =
    element && optional.read(() => readChallengeName(element), t('The challenge is ignored.'));
  if (!name) return undefined;
  return {
    name,
    attempt: optional.read(() => element.whole('attempt', 1)),
    unseen: optional.read(() => readFlag(element, 'unseen')) ?? false,
  };
}

function readChallengeName(element: XmlElement): string {
  const text = element.attribute('name') ?? element.lacks('name');
  try {
    return toChallengeName(text);
  } catch (error) {
    throw element.fault(messageOf(error));
  }
}

/** An attribute that is a round's or a player's id. Anything else in its place is no id. */
export function readId(element: XmlElement | null, name: string): string | null {
  const text = element?.attribute(name)?.toLowerCase() ?? '';
  return ID_PATTERN.test(text) ? text : null;
}

function narrow(root: XmlElement, part: 'game' | 'mode', games: readonly Game[]): Game[] {
  const name = root.attribute(part) ?? root.lacks(part);
  const matching = games.filter(({ id }) => id[part] === name.toLowerCase());
  if (matching.length > 0) return matching;
  const expected = oneOf(games.map(({ id }) => id[part]));
  throw root.fault(
    t('{name} is an unknown {part, select, game {game} other {mode}} (expected {expected}).', {
      name: quoted(name),
      part,
      expected,
    }),
  );
}

/** An attribute that is true or false; null if it is not there. */
export function readFlag(element: XmlElement | null, name: string): boolean | null {
  const text = element?.attribute(name) ?? null;
  if (!element || text === null) return null;
  if (/^(true|1)$/i.test(text)) return true;
  if (/^(false|0)$/i.test(text)) return false;
  throw element.fault(
    t('"{name}" must be true or false, not {text}.', { name, text: quoted(text) }),
  );
}
