import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';

const sources = ['shared', 'electron', 'renderer', 'build'].flatMap((layer) =>
  readdirSync(join(PROJECT_ROOT, layer), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(PROJECT_ROOT, layer, name)),
);

const importsOf = (path) =>
  ts
    .preProcessFile(readFileSync(path, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ['.ts', '.tsx'].map((end) => join(dirname(path), fileName + end)))
    .filter(existsSync);

function circlesIn(files, next) {
  const [circles, done] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push(trail.slice(trail.indexOf(file)));
    else if (!done.has(file)) for (const other of next(file)) visit(other, [...trail, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  return circles;
}

test('a circle is found', () => {
  const graph = { a: ['b'], b: ['c', 'd'], c: ['b'], d: [] };
  expect(circlesIn(['a'], (file) => graph[file])).toEqual([['b', 'c']]);
});

test('no source file is in an import circle, even of types', () => {
  expect(
    circlesIn(sources, importsOf).map((circle) =>
      circle.map((path) => relative(PROJECT_ROOT, path)).join(' > '),
    ),
  ).toEqual([]);
});
