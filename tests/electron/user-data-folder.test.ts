import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { userDataFolder } from '../../electron/user-data-folder';

test.each([
  ['linux', {}, join(homedir(), '.config')],
  ['linux', { XDG_CONFIG_HOME: '/config', REWIND_ARCADE_HOME: '' }, '/config'],
  ['darwin', {}, join(homedir(), 'Library', 'Application Support')],
  ['win32', { APPDATA: '/Roaming' }, '/Roaming'],
])('on %s with %j, user data is in the usual folder', (platform, env, parent) => {
  expect(userDataFolder(env, platform)).toBe(join(parent, 'Rewind Arcade'));
});

test('REWIND_ARCADE_HOME comes first', () => {
  expect(userDataFolder({ REWIND_ARCADE_HOME: 'here' }, 'darwin')).toBe(resolve('here'));
});
