import { expect, test } from 'vitest';
import { checkCall } from '../../../shared/calls/check-call';
import { FIRST_HOUSEHOLD, withSettings } from '../../../shared/household';
import { BREAKOUT, PURE, sampleReplay } from '../../electron/sample-replay';

const TARGET = { token: 'outside/0/a.rewind', name: 'a.rewind' };
const withMain = (fields) => sampleReplay({ main: { ...sampleReplay().main, ...fields } });

test.each([
  ['app:start', []],
  ['settings:save', [FIRST_HOUSEHOLD]],
  ['round:autosave', ['a.rewind', sampleReplay()]],
  ['replay:save', [TARGET, sampleReplay()]],
  ['scores:rename', [PURE, { id: null, seed: 4_294_967_295 }, '<b>', 'first']],
  ['bytes:save', [TARGET, new Uint8Array(3)]],
  ['ledger:merge', [[{ kind: 'stars', player: 'first', subject: 'a#1', value: 3 }]]],
])('a well-formed %s reaches its handler as it was sent', (channel, args) => {
  expect(checkCall(channel, args).args).toEqual(args);
});

test.each([
  ['an extra argument', 'app:start', [1]],
  ['arguments that are no list', 'library:list', null],
  ['a path for a handle', 'replay:read', ['/home/zoe/match.rewind', 1]],
  ['a handle of the key', 'replay:read', [{ token: 'installation.key', name: '' }, 1]],
  [
    'a replay of the library to save over',
    'bytes:save',
    [{ token: 'replays/a', name: 'a' }, new Uint8Array()],
  ],
  ['a path for a file’s name', 'round:autosave', ['../a.rewind', sampleReplay()]],
  [
    'a path for a game',
    'round:autosave',
    ['a.rewind', sampleReplay({ game: { ...BREAKOUT, game: '../x' } })],
  ],
  ['a path for an owner', 'round:autosave', ['a.rewind', sampleReplay({ owner: '../x' })]],
  ['a seed out of range', 'replay:save', [TARGET, sampleReplay({ seed: 2 ** 32 })]],
  ['inputs in a plain array', 'replay:save', [TARGET, withMain({ inputs: [0, 0] })]],
  ['half a frame', 'replay:save', [TARGET, withMain({ inputs: new Int32Array(3) })]],
  [
    'a span beyond the inputs',
    'replay:save',
    [TARGET, withMain({ checks: [{ from: 0, to: 11, checksum: '00000000' }] })],
  ],
  ['four stars', 'ledger:merge', [[{ kind: 'stars', player: 'first', subject: 'a#1', value: 4 }]]],
  [
    'a volume that is no number',
    'settings:save',
    [withSettings(FIRST_HOUSEHOLD, 'first', { volume: NaN })],
  ],
  ['a turn for nobody', 'settings:save', [{ ...FIRST_HOUSEHOLD, playing: 'ada' }]],
  ['an unknown kind of file', 'dialog:save', ['sh', 'a']],
  ['an unknown command', 'menu:enable', [['explode']]],
])('%s is refused', (_name, channel, args) => {
  expect(() => checkCall(channel, args)).toThrow(`malformed ${channel} request`);
});

test.each(['nothing', 'constructor', '__proto__', 7])('there is no channel %s', (channel) => {
  expect(() => checkCall(channel, [])).toThrow('does not exist');
});
