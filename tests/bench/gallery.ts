import { LEVEL_LIMIT } from '../../shared/replay/level-xml';
import { storeLevels } from './homes';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

const USUAL = 25;

// The last pack of each is the one that opens. Debian's longest set has 278 levels.
const SHELVES = [
  ['one pack of 25 levels', [USUAL]],
  ['3,500 levels in 140 packs', Array(140).fill(USUAL)],
  ['the same, at a pack of 275', [...Array(129).fill(USUAL), 275]],
  ['a pack at the limit', [3500 - LEVEL_LIMIT, LEVEL_LIMIT]],
];

const FIRST_PICTURE = `new Promise((resolve) => {
  const look = () => document.querySelector('.gallery canvas[width]') && resolve();
  new MutationObserver(look).observe(document.body, { subtree: true, attributeFilter: ['width'] });
  [...document.querySelectorAll('nav button')].find((tab) => tab.innerText === 'Workshop').click();
})`;

/** From a click on the Workshop's tab, the first since launch, to its first pictures. */
export async function gallery(windows) {
  section('Opening the gallery, in processor time', '1.5 times a single pack');
  const open = (window) =>
    window.attached(async ({ page }) => {
      await page.waitForSelector('nav button');
      await window.place();
      const before = window.cpuMilliseconds();
      await page.evaluate(FIRST_PICTURE);
      return window.cpuMilliseconds() - before;
    });
  const homes = SHELVES.map(([, sizes]) => {
    const home = windows.newHome();
    storeLevels(home, sizes);
    return home;
  });
  const times = await mediansInTurn(
    3,
    homes.map((home) => () => windows.withApp(open, home)),
  );
  for (const [index, [label]] of SHELVES.entries()) {
    const ratio = times[index] / times[0];
    const met = index === 0 ? undefined : ratio <= 1.5;
    report(label, `${figure(ratio)} times (${figure(times[index])} ms)`, met);
  }
}
