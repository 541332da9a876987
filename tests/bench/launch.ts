import { setTimeout as sleep } from 'node:timers/promises';
import { storeLevels, storeReplays } from './homes';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

const TARGET = 1.25;

/** From the start of the process to the page's first picture, which has every game's buttons in it. */
export async function launch(windows) {
  section('Launch, with 3,500 levels and 5,000 replays', `${TARGET} times an empty window`);
  const timeToPaint = async (window) => {
    // Attaching sooner would slow what is being timed.
    await sleep(1800);
    const paintedAt = await window.attached(({ page }) => page.evaluate('probes.paintedAt()'));
    return paintedAt - window.startedAt;
  };
  const [bare, stocked] = [windows.newHome(), windows.newHome()];
  storeLevels(stocked, Array(140).fill(25));
  storeReplays(stocked, 5000);
  const [empty, ours] = await mediansInTurn(15, [
    () => windows.withEmpty(timeToPaint, bare),
    () => windows.withApp(timeToPaint, stocked),
  ]);
  report(
    'against empty',
    `${figure(ours / empty)} times (${figure(ours)} ms, ${figure(empty)} ms)`,
    ours <= TARGET * empty,
  );
}
