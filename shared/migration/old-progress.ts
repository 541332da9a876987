// Stars, bests and time played, which were in the settings and in `level-bests/`.
import * as v from 'valibot';
import type { PlayerId } from '../engine/history/identity';
import type { Household } from '../household';
import { USUAL_MODE } from '../levels/level-kind';
import { SETTINGS_FILE } from '../store/data-layout';
import { subjectKey } from '../store/ledger/entry';
import { ENTRY_KINDS } from '../store/ledger/entry-kinds';
import { text } from '../store/schemas';
import { salvage } from '../store/settings/salvage';
import { playerSettings } from '../store/settings/settings-schema';
import { t } from '../text/translate';
import type { Plan } from './plan';

const OLD_FIELDS = {
  progress: v.record(text, v.record(text, ENTRY_KINDS.stars.value)),
  bests: v.record(text, v.record(text, ENTRY_KINDS.bests.value)),
  played: v.record(text, ENTRY_KINDS.played.value),
};

// A level's key, which begins with its game; the rules; and the score.
const LEVEL_BEST = /^(([a-z-]+)-[0-9a-f]+)\t(\d+)\t(-?\d+)\s*$/;

/** Whether anybody's settings still hold progress. Both old releases always wrote some. */
export function hasOldProgress({ players }: Household): boolean {
  return Object.values(players).some((settings) => Object.keys(settings).some(isOldField));
}

/** The players with only their settings. */
export function withoutOldProgress(household: Household): Household {
  const players = Object.entries(household.players).map(([id, settings]) => {
    const fields = Object.entries(settings).filter(([name]) => !isOldField(name));
    return [id, v.parse(playerSettings, Object.fromEntries(fields))] as const;
  });
  return { ...household, players: Object.fromEntries(players) };
}

/** Plans the progress that the players' settings hold. */
export function planProgress(plan: Plan, household: Household): void {
  const lost: string[] = [];
  for (const [player, settings] of Object.entries(household.players)) {
    const report = (field: string): void => void lost.push(`${settings.name}: ${field}`);
    const { progress = {}, bests = {}, played = {} } = salvage(OLD_FIELDS, { ...settings }, report);
    for (const [kind, modes] of [
      ['stars', progress],
      ['bests', bests],
    ] as const) {
      for (const [rules, stages] of Object.entries(modes)) {
        for (const [stage, value] of Object.entries(stages))
          plan.entries.push({ kind, player, subject: `${rules}#${stage}`, value });
      }
    }
    for (const [subject, value] of Object.entries(played))
      plan.entries.push({ kind: 'played', player, subject, value });
  }
  plan.lose(SETTINGS_FILE, lost);
}

/** Plans a player's bests on the Workshop's levels, given the text of their file. */
export function planLevelBests(plan: Plan, path: string, player: PlayerId, lines: string): void {
  const lost: string[] = [];
  for (const [index, line] of lines.split('\n').entries()) {
    const [, key, game, rules, score] = LEVEL_BEST.exec(line) ?? [];
    if (key && game) {
      const subject = subjectKey({ game, mode: USUAL_MODE, rules: Number(rules) }, key);
      plan.entries.push({ kind: 'bests', player, subject, value: Number(score) });
    } else if (line.trim() !== '') lost.push(t('line {number, number}', { number: index + 1 }));
  }
  plan.lose(path, lost);
}

function isOldField(name: string): boolean {
  return Object.hasOwn(OLD_FIELDS, name);
}
