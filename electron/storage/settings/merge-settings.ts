import * as v from 'valibot';
import { Refusal } from '../../../shared/refusal';
import { PLAYER_LIMIT, toRoster, withSettings, type Roster } from '../../../shared/roster';
import { DEFAULT_SETTINGS, RECORD_FIELDS, type Settings } from '../../../shared/settings';
import { SETTINGS_FIELDS, table } from './settings-shape';
import type { StoredSettings } from './stored-settings';

/**
 * The settings that two have changed since `base`: the app (`ours`), and whoever wrote what is on
 * the disk (`theirs`). Where both changed a value ours wins, but records never go down.
 */
export function mergeSettings(
  base: StoredSettings,
  ours: StoredSettings,
  theirs: StoredSettings,
): StoredSettings {
  const ids = Object.keys({ ...ours.roster.players, ...theirs.roster.players });
  const players = ids.flatMap((id) => {
    const [before, mine, other] = [base, ours, theirs].map(({ roster }) => roster.players[id]);
    const merged = mine && other ? mergePlayer(mine, other, before) : latest(before, mine, other);
    return merged ? [[id, merged] as const] : [];
  });
  const playing = latest(base.roster.playing, ours.roster.playing, theirs.roster.playing);
  return {
    roster: toRoster(Object.fromEntries(players), playing),
    window: latest(base.window, ours.window, theirs.window),
    folder: latest(base.folder, ours.folder, theirs.folder),
    recentFiles: latest(base.recentFiles, ours.recentFiles, theirs.recentFiles),
  };
}

/** A roster that other players have joined. One who is here already gains stars, and loses nothing. */
export function admitPlayers(ours: Roster, arrivals: Roster['players']): Roster {
  const roster = Object.entries(arrivals).reduce((sofar, [id, theirs]) => {
    const own = ours.players[id];
    if (!own) return withSettings(sofar, id, theirs);
    // Two sets of keys, mixed, could give one key two jobs.
    const { keys } = Object.keys(own.keys).length > 0 ? own : theirs;
    return withSettings(sofar, id, { ...mergePlayer(own, theirs), keys });
  }, ours);
  if (Object.keys(roster.players).length <= PLAYER_LIMIT) return roster;
  throw new Refusal(
    `The backup would make more than ${PLAYER_LIMIT} players. Nothing was changed.`,
  );
}

// With no `base`, theirs fill in whatever ours has at its default.
function mergePlayer(ours: Settings, theirs: Settings, base = DEFAULT_SETTINGS): Settings {
  return v.parse(v.object(SETTINGS_FIELDS), merge(base, ours, theirs, false));
}

function merge(base: unknown, ours: unknown, theirs: unknown, isRecord: boolean): unknown {
  if (isSame(ours, base)) return theirs;
  if (isRecord && typeof ours === 'number' && typeof theirs === 'number') {
    return Math.max(ours, theirs);
  }
  if (isSame(theirs, base) || !v.is(table, ours) || !v.is(table, theirs)) return ours;
  const [before, mine, other] = [base, ours, theirs].map((value) =>
    v.is(table, value) ? v.parse(table, value) : {},
  );
  const entries = Object.keys({ ...mine, ...other }).map((key) => {
    const holdsRecords = isRecord || RECORD_FIELDS.some((field) => field === key);
    return [key, merge(before?.[key], mine?.[key], other?.[key], holdsRecords)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function latest<Value>(base: Value, ours: Value, theirs: Value): Value {
  return isSame(ours, base) ? theirs : ours;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
