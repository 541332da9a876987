import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { Caption } from '../../../renderer/play/caption';
import { Heading } from '../../../renderer/play/heading';
import { OptionsSheet } from '../../../renderer/play/sheets/options-sheet';
import { Tape } from '../../../renderer/play/tape';
import { ContinueCard } from '../../../renderer/screens/arcade/continue-card';
import { BOXBALL_LEVELS } from '../../../shared/games/boxball/level-format';
import { markupOf, wordsIn } from '../markup';
import { onDisk } from '../on-disk';

function playing(game, mode, options = {}, content?) {
  const app = onDisk();
  app.starter.start(viewOf({ game, mode, rules: 1 }), options, content);
  return app;
}

test('at the end of a round, only its button tells the player to rewind', async () => {
  const app = playing('pod-chase', 'classic', { turns: 1 });
  await app.tap('E');
  await app.pass(2000);
  expect(app.host.current.hud.getState().over).toBe(true);
  const words = wordsIn(markupOf(app, Caption) + markupOf(app, Tape));
  expect(words.match(/to rewind/g)).toHaveLength(1);
});

test('a touch screen is told to swipe, and of no key', () => {
  const caption = markupOf(playing('pod-chase', 'classic'), Caption);
  const without = (kind) =>
    wordsIn(caption.replace(RegExp(`<span class="${kind}">.*?</span>`), ''));
  const advice = 'Pods move first, so step to where a pod will be next.';
  expect(without('for-keys')).toBe(`Swipe to move. ${advice}`);
  expect(without('for-touch')).toBe(`Move with ↑ ↓ ← →. ${advice}`);
});

test('a fraction is chosen on a slider, in hundredths', () => {
  const sheet = markupOf(playing('pod-chase', 'classic', { spawnChance: 0.29 }), OptionsSheet);
  expect(sheet).toContain(
    '<input type="range" aria-label="Spawn chance" aria-valuetext="0.29" max="100" value="29"/>',
  );
});

test('Back leads to the Workshop only from a level that the Workshop started', () => {
  const app = playing('boxball', 'custom', {}, BOXBALL_LEVELS.builtIn.slice(0, 1));
  const wayBack = () => markupOf(app, Heading).match(/<button title="([^"]*)"/)[1];
  expect(wayBack()).toBe('Arcade (Ctrl+1)');
  app.workshop.sent.setState({ content: app.round().line.definition.content }, true);
  expect(wayBack()).toMatch(/\(F5\)$/);
});

test.each([
  ['classic', 'You have 22 points after 3 turns.'],
  ['echo', 'Go on with your puzzle.'],
])('the Continue card of Pod Chase’s %s mode says “%s”', (mode, words) => {
  const definition = { id: { game: 'pod-chase', mode, rules: 1 }, seed: 1, options: {} };
  const newest = { file: { token: 'a' }, definition, frames: 3, score: 22, slot: 'main' };
  expect(wordsIn(markupOf(onDisk(), ContinueCard, { newest, older: [] }))).toContain(words);
});
