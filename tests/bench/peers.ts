import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProcessGroup } from './processes';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';
import { placeWindow, whileSweeping, xdotool } from './x11';

// With no GPU, their own software renderers cost them much less than emulated GL.
const PEERS = [
  {
    name: 'KBreakout',
    path: '/usr/games/kbreakout',
    // It will not start without a session bus.
    launch: (path, HOME) =>
      new ProcessGroup('dbus-run-session', [path], { HOME, QT_QUICK_BACKEND: 'software' }),
    newGame: [],
  },
  {
    name: 'LBreakoutHD',
    path: '/usr/games/lbreakouthd',
    launch(path, HOME) {
      // Its window has fixed sizes, and this one, 1365 by 768, has about as many pixels as ours.
      mkdirSync(join(HOME, '.lbreakouthd'));
      writeFileSync(join(HOME, '.lbreakouthd/lbreakouthd.conf'), 'mode=3\n');
      const software = { SDL_RENDER_DRIVER: 'software', SDL_FRAMEBUFFER_ACCELERATION: '0' };
      return new ProcessGroup(path, [], { HOME, ...software, SDL_AUDIODRIVER: 'dummy' });
    },
    newGame: ['key', 'Return', 'sleep', 1, 'key', 'Return'],
  },
];

// Short enough that no game runs out of lives.
const PLAY_SECONDS = 6;

const BARE_TIMES = 1.25;

/** The percentage of a core that a program uses while a hand plays its Breakout. */
export const play = (group) =>
  whileSweeping({ height: 0.75, tap: 'Space' }, async () => {
    await sleep(1500);
    return group.cpuPercent(PLAY_SECONDS);
  });

/** CPU while the same hand plays Breakout here and in the free Breakouts that are installed. */
export async function peers(windows) {
  section('CPU while playing Breakout', `${BARE_TIMES} times a bare canvas, and either peer's`);
  let size;
  const playOurs = () =>
    windows.withApp(async (window) => {
      await window.place();
      size = await window.attached(async (app) => {
        await app.startGame('Breakout', 'Classic');
        await sleep(500);
        return app.canvas.evaluate(({ width, height }) => ({ width, height }));
      });
      await sleep(2500);
      return play(window);
    });
  const playBare = () =>
    windows.withEmpty(async (window) => {
      await window.place();
      await window.attached(({ page }) =>
        page.evaluate(`probes.animateBareCanvas(${JSON.stringify(size)})`),
      );
      return play(window);
    });
  const playPeer =
    ({ path, launch, newGame }) =>
    async () => {
      const group = launch(path, windows.newHome());
      await placeWindow();
      await xdotool('sleep', 3, ...newGame);
      return play(group).finally(() => group.stop());
    };

  const installed = PEERS.filter(({ path }) => existsSync(path));
  const [ours, bare, ...theirs] = await mediansInTurn(3, [
    playOurs,
    playBare,
    ...installed.map(playPeer),
  ]);
  report('Rewind Arcade', `${figure(ours)}% of a core`);
  report(
    'a bare, silent canvas',
    `${figure(bare)}%; we use ${figure(ours / bare)} times that`,
    ours <= BARE_TIMES * bare,
  );
  for (const peer of PEERS) {
    const percent = theirs[installed.indexOf(peer)];
    if (percent === undefined) report(peer.name, 'not installed');
    else
      report(
        peer.name,
        `${figure(percent)}%; we use ${figure(ours / percent)} times that`,
        ours <= percent,
      );
  }
}
