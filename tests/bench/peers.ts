import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProcessGroup } from './processes';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';
import { placeWindow, whileSweeping, xdotool } from './x11';

// With no GPU their own software renderers are much cheaper than emulated GL.
const PEERS = [
  {
    name: 'KBreakout',
    path: '/usr/games/kbreakout',
    env: { QT_QUICK_BACKEND: 'software' },
    start: [],
  },
  {
    name: 'LBreakoutHD',
    path: '/usr/games/lbreakouthd',
    env: {
      SDL_RENDER_DRIVER: 'software',
      SDL_FRAMEBUFFER_ACCELERATION: '0',
      SDL_AUDIODRIVER: 'dummy',
    },
    start: [],
  },
];

// Short enough that no game runs out of lives.
const PLAY_SECONDS = 6;

const play = (group) =>
  whileSweeping(0.75, async () => {
    await sleep(1500);
    return group.cpuPercent(PLAY_SECONDS);
  });

/** CPU while the same mouse plays Breakout here and in the free Breakouts that are installed. */
export async function peers(windows) {
  section('CPU while playing Breakout', 'no more than either peer');
  const playOurs = () =>
    windows.withApp(async (window) => {
      await window.place();
      await window.attached((app) => app.startGame('Breakout', 'Classic'));
      return play(window);
    });
  const playPeer =
    ({ path, env, start }) =>
    async () => {
      const group = new ProcessGroup(path, [], { ...env, HOME: windows.newHome() });
      await placeWindow();
      await xdotool('sleep', 3, ...start);
      return play(group).finally(() => group.stop());
    };

  const installed = PEERS.filter(({ path }) => existsSync(path));
  const [ours, ...theirs] = await mediansInTurn(3, [playOurs, ...installed.map(playPeer)]);
  report('Rewind Arcade', `${figure(ours)}% of a core`);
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
