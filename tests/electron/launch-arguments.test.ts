import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { toPath, userArguments } from '../../electron/launch-arguments';

test('the app’s folder is no argument, wherever it stands among the switches', () => {
  expect(userArguments(['electron', '--no-sandbox', '.', 'a'], true)).toEqual([
    '--no-sandbox',
    'a',
  ]);
  expect(userArguments(['rewind-arcade', 'a'], false)).toEqual(['a']);
});

test.each([
  ['../a.rewind', '/home/a.rewind'],
  ['/games/a.rewind', '/games/a.rewind'],
  [pathToFileURL('/games/Zoë 1.rewind').href, '/games/Zoë 1.rewind'],
  ['50%.rewind', '/home/zoe/50%.rewind'],
])('%s opens %s', (argument, path) => {
  expect(toPath(argument, '/home/zoe')).toBe(resolve(path));
});
