import { expect, test } from 'vitest';
import { readLevels } from '../../../shared/levels/read-levels';
import { annotate } from '../../../shared/replay/annotate';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { PAGE_SLOT, wrapInPage } from '../../../shared/replay/web-page';
import { writeReplay } from '../../../shared/replay/write-replay';

const TEMPLATE = `<!doctype html>\n<html>\n${PAGE_SLOT}\n<script>play()</script></html>`;
const XML = `<replay format="2" game="breakout" mode="custom" rules="1" seed="7">
<level name="&lt;/script>" author="&lt;!--&lt;script>"><row>..r..</row></level>
<player>&lt;/SCRIPT>$&amp;</player>
<inputs><span>press .*9</span></inputs>
</replay>`;

const replay = parseReplay(XML, 'a.rewind');
const page = wrapInPage(TEMPLATE, '</title><script>', writeReplay(replay));

test('a page reads as its replay, whatever the names in it', () => {
  expect(parseReplay(page, 'a.html')).toEqual(replay);
  expect(page.match(/<\/?script|<!--/gi)).toEqual(['<script', '</script', '<script', '</script']);
  expect(readLevels(page, 'a.html').pack.entries[0].level.name).toBe('</script>');
});

test('so does one that a browser or a mail program has saved again', () => {
  const saved = page
    .replace('<!doctype html>', '<!-- saved from url=(0014)about:internet -->\n<!DOCTYPE html>')
    .replaceAll('\n', '\r\n');
  expect(parseReplay(saved, 'a.html')).toEqual(replay);
});

test('a fault is named by its line in the page', () => {
  const broken = wrapInPage(TEMPLATE, '', XML.replace('press', 'jump'));
  expect(() => parseReplay(broken, 'a.html')).toThrow(/^a\.html, line 7: "jump"/);
});

test('a page that is cut short, or has no replay, says so', () => {
  expect(() => parseReplay(page.slice(0, page.indexOf('<inputs')), 'a.html')).toThrow('cut short');
  expect(() => parseReplay(TEMPLATE, 'a.html')).toThrow(
    'a.html: This is not a replay: it is a web page with none in it.',
  );
});

test('a page takes a title and bookmarks as a replay does, and keeps all that is around them', () => {
  const annotations = { title: '</script> Final', bookmarks: [3] };
  const annotated = annotate(page, annotations);
  expect(parseReplay(annotated, 'a.html')).toEqual({ ...replay, ...annotations });
  expect(annotated.replace(/\n *<(title|bookmark)\b(?!>&lt;\/title).*/g, '')).toBe(page);
});
