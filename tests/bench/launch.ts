import { setTimeout as sleep } from 'node:timers/promises';
import { PROJECT_ROOT } from '../../build/project-root';
import { storeLevels, storeReplays } from './homes';
import { OPTIONS } from './options';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

const TARGET = 1.25;

/** From the start of the process to the page's first picture, which has every game's buttons in it. */
export async function launch(windows) {
  section('Launch, with 3,500 levels and 5,000 replays', `${TARGET} times an empty window`);
  const timeToPaint = async (window) => {
    // Attaching sooner would slow what is being timed.
    await sleep(1500);
    const paintedAt = await window.attached(({ page }) => page.evaluate('probes.paintedAt()'));
    return paintedAt - window.startedAt;
  };
  const timeOf = (checkout) => {
    const home = windows.newHome();
    storeLevels(home, Array(140).fill(25));
    storeReplays(home, 5000);
    return () => windows.withCheckout(checkout, timeToPaint, home);
  };
  const [bare, release2] = [windows.newHome(), OPTIONS['release-2']];
  const [empty, ours, before] = await mediansInTurn(11, [
    () => windows.withEmpty(timeToPaint, bare),
    timeOf(PROJECT_ROOT),
    ...(release2 ? [timeOf(release2)] : []),
  ]);
  const against = (other) =>
    `${figure(ours / other)} times (${figure(ours)} ms, ${figure(other)} ms)`;
  report('against empty', against(empty), ours <= TARGET * empty);
  if (release2) report('against release 2', against(before), ours <= before);
}
