import { expect, test } from 'vitest';
import { ARCADE } from '../../../shared/games/boxball/arcade';
import { toReplay } from '../../../shared/replay/to-replay';
import { storeAt } from '../../electron/store-at';
import { roundBefore } from '../../players/cut-round';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';

test('a stage ends over a field that stays put, shows on the map, and is raced from there', async () => {
  const home = scratchFolder();
  const round = { ...(await roundBefore(ARCADE, 'stage', { frames: 1500 })), purpose: 'stage' };
  await storeAt(home).autosaves.save('stage.rewind', { ...toReplay(round), autosave: 'parked' });
  const app = await launchPlayer({ home });
  await app.resize(800, 480);
  await app.click('Continue');
  await app.ending.getByText('Stage 1 cleared').waitFor();
  await app.ending.getByText('100%').waitFor();
  const underPanel = await app.canvas.boundingBox();

  await app.ending.getByRole('button', { name: /^Best moment \+/ }).click();
  await app.page.getByText('to take over').waitFor();
  expect(await app.canvas.boundingBox()).toEqual(underPanel);

  await app.press('ControlOrMeta+1');
  const card = app.page.getByRole('region', { name: 'Boxball', exact: true });
  await card.getByRole('button', { name: /^3 of \d+ stars/ }).click();
  const tiles = app.page.locator('.stage-map button');
  await tiles.getByText(`Best ${round.line.status.score}`).waitFor();
  expect([await tiles.nth(1).isEnabled(), await tiles.nth(2).isEnabled()]).toEqual([true, false]);
  await tiles.first().click();
  expect(await app.lead()).toBe('+0');
});
