import { expect, test } from 'vitest';
import { answerRequest } from '../../../electron/ipc/answer-request';
import { FIRST_ROSTER, withSettings } from '../../../shared/roster';
import { BREAKOUT, PURE, sampleReplay } from '../sample-replay';

const echo = new Proxy(
  {},
  {
    get:
      () =>
      (...args) =>
        args,
  },
);
const withMain = (fields) => sampleReplay({ main: { ...sampleReplay().main, ...fields } });

test.each([
  ['app:start', []],
  ['settings:save', [FIRST_ROSTER]],
  ['replay:autosave', [sampleReplay(), null]],
  ['scores:rename', [PURE, { id: null, seed: 4_294_967_295 }, '<b>']],
  ['picture:save', [BREAKOUT, new Uint8Array(3)]],
])('a well-formed %s reaches its handler as it was sent', (channel, args) => {
  expect(answerRequest(echo, channel, args)).toEqual(args);
});

test.each([
  ['an extra argument', 'app:start', [1]],
  ['arguments that are no list', 'library:list', null],
  ['a path for a handle', 'replay:read', ['/home/zoe/match.rewind', 1]],
  [
    'a path for a game',
    'replay:autosave',
    [sampleReplay({ game: { ...BREAKOUT, game: '../x' } }), null],
  ],
  ['a path for an owner', 'replay:autosave', [sampleReplay({ owner: '../x' }), null]],
  ['a seed out of range', 'replay:save', [sampleReplay({ seed: 2 ** 32 })]],
  ['inputs in a plain array', 'replay:save', [withMain({ inputs: [0, 0] })]],
  ['half a frame', 'replay:save', [withMain({ inputs: new Int32Array(3) })]],
  [
    'a span beyond the inputs',
    'replay:save',
    [withMain({ checks: [{ from: 0, to: 11, checksum: '00000000' }] })],
  ],
  [
    'a volume that is no number',
    'settings:save',
    [withSettings(FIRST_ROSTER, 'first', { volume: NaN })],
  ],
  ['a turn for nobody', 'settings:save', [{ ...FIRST_ROSTER, playing: 'ada' }]],
  ['an unknown kind of video', 'video:begin', ['sh', BREAKOUT]],
  ['an unknown command', 'menu:enable', [['explode']]],
])('%s is refused', (_name, channel, args) => {
  expect(() => answerRequest(echo, channel, args)).toThrow(`malformed ${channel} request`);
});

test.each(['nothing', 'constructor', '__proto__', 7])('there is no channel %s', (channel) => {
  expect(() => answerRequest(echo, channel, [])).toThrow('does not exist');
});

test('the page cannot slip a folder in among the settings', () => {
  const sent = withSettings({ ...FIRST_ROSTER, folder: '/etc' }, 'first', { folder: '/etc' });
  expect(answerRequest(echo, 'settings:save', [sent])).toEqual([FIRST_ROSTER]);
});
