// The made-up language puts each translated text in ‹marks›, so a word outside them was missed.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { findTexts } from '../../../build/languages/find-texts';
import { VIEWS } from '../../../renderer/games/registry';
import { shownText } from '../../../renderer/games/view-text';
import { modeKey } from '../../../shared/engine/game';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { MADE_UP_LANGUAGE } from '../../../shared/text/languages';
import { ENGLISH, setCatalogue } from '../../../shared/text/translate';
import { masher, playRound } from '../../players/player';
import { CANVAS_GLOBALS, recordingBrush } from './recording-canvas';

for (const [name, standIn] of Object.entries(CANVAS_GLOBALS)) vi.stubGlobal(name, standIn);
beforeAll(() => setCatalogue({ language: MADE_UP_LANGUAGE, texts: {} }));
afterAll(() => setCatalogue(ENGLISH));

const MARKED = new Set(findTexts().map(({ english }) => english));
const NAMED_VIEWS = VIEWS.map((view) => [`${modeKey(view.game.id)} ${view.game.id.rules}`, view]);

function hasUnmarkedWord(text) {
  const outside = text.replace(/‹[^‹›]*(›|…)/g, '');
  return outside === text ? /[a-z]{2}/i.test(text) : hasUnmarkedWord(outside);
}

/** What a view draws and says at the start and the end of a short round. */
function wordsOf(view, content) {
  const line = playRound(view.game, 1, masher, { frames: 400, content });
  const playhead = new Playhead(line);
  return [0, line.length].flatMap((frame) => {
    playhead.seek(frame);
    const shot = { ...playhead.scene(1), calm: true };
    const { state } = shot;
    const brush = recordingBrush();
    view.backdrop(brush, state);
    view.foreground?.(brush, shot);
    view.overlay?.(brush, shot);
    return [
      ...brush.calls.flatMap(
        (call) => /^fillText\((.*)/.exec(call)?.[1].replace('undefined', '') ?? [],
      ),
      ...view.readouts(state).flatMap(({ label, value }) => [label, String(value)]),
      ...(view.narrator?.overview(state) ?? []),
      view.message?.(state) ?? '',
      view.verdict(state),
    ];
  });
}

test.each(NAMED_VIEWS)('%s has every text marked for translation', (_name, view) => {
  const { game, legend = [], collection, stages } = view;
  const labelled = [Object.values(game.options), Object.values(view.keys), view.buttons ?? []];
  const fields = [
    ...[game.title, view.modeTitle, view.blurb, view.instructions, view.touchInstructions],
    ...labelled.flat().map(({ label }) => label),
    ...legend.flatMap(({ section, name, meaning }) => [section, name, meaning]),
    ...(collection?.items ?? []).flatMap(({ name, hint }) => [name, hint]),
    ...(stages?.names ?? []),
  ].filter(Boolean);
  expect(fields.filter((text) => typeof text === 'string' && !MARKED.has(text))).toEqual([]);
  expect([...fields.map(shownText), ...wordsOf(view)].filter(hasUnmarkedWord)).toEqual([]);
});

test.each(NAMED_VIEWS.filter(([, { game }]) => game.id.mode === 'custom'))(
  '%s leaves the name of a player’s own level as it is',
  (_name, view) => {
    const words = wordsOf(view, [{ ...view.game.levels.sample, name: 'Piano' }]).join();
    expect(words).toMatch(/piano/i);
    expect(words).not.toMatch(/piiaanoo/i);
  },
);
