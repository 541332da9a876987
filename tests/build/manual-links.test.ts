import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';

const PAGES = [
  ...readdirSync(PROJECT_ROOT),
  ...readdirSync(join(PROJECT_ROOT, 'docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

const proseOf = (page) =>
  readFileSync(join(PROJECT_ROOT, page), 'utf8').replace(/^```[^]*?^```/gm, '');

/** The ids that GitHub gives a page's headings. */
const headingsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

const LINKS = PAGES.flatMap((page) =>
  Array.from(
    proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ([, path, heading]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      heading,
    }),
  ),
);

test('every link in the manual leads to a file, and to a heading that is there', () => {
  const broken = LINKS.filter(
    ({ target, heading }) =>
      !existsSync(join(PROJECT_ROOT, target)) || (heading && !headingsOf(target).includes(heading)),
  );
  expect(broken).toEqual([]);
});

test('every page and every picture is linked to', () => {
  const pictures = readdirSync(join(PROJECT_ROOT, 'docs', 'images'));
  const linked = LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target);
  const files = [...PAGES, ...pictures.map((name) => join('docs', 'images', name))];
  expect(files.filter((file) => file !== 'README.md' && !linked.includes(file))).toEqual([]);
});
