import { expect, onTestFinished, test } from 'vitest';
import { readLevels } from '../../../shared/levels/read-levels';
import { annotate } from '../../../shared/replay/annotate';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { isReplayPage, unwrapPage } from '../../../shared/replay/read-page';
import { ENGLISH, setCatalogue } from '../../../shared/text/translate';
import { pageText } from '../pages/page-text';

const XML = `<replay format="2" game="breakout" mode="custom" rules="1" seed="7">
<level name="&lt;/script>" author="&lt;!--&lt;script>"><row>..r..</row></level>
<player>&lt;/SCRIPT>$&amp;</player>
<inputs><span>press .*9</span></inputs>
</replay>`;

const read = (html) => parseReplay(unwrapPage(html, 'a.html'), 'a.html');
const replay = parseReplay(XML, 'a.rewind');
const page = pageText(replay);

test('a page reads as its replay, whatever the names in it', () => {
  expect(read(page)).toEqual(replay);
  expect(page.match(/<\/?script|<!--/gi)).toEqual(Array(3).fill(['<script', '</script']).flat());
  expect(readLevels(page, 'a.html').pack.entries[0].level.name).toBe('</script>');
});

const OPENING = '<script type="application/xml" id="rewind-arcade-replay">';

test.each([
  [
    'a comment first',
    '<!doctype html>',
    '<!-- saved from url=(0014)about:internet -->\n<!DOCTYPE html>',
  ],
  ['other line endings', '\n', '\r\n'],
  ['a banner first', '<!doctype html>', `<p>${'Beware! '.repeat(900)}</p>\n<!doctype html>`],
  ['plain text first', '<!doctype html>', 'EXTERNAL MAIL\n'],
  ['its attributes swapped', OPENING, '<script id="rewind-arcade-replay" type="application/xml">'],
  ['capitals and no quotes', OPENING, '<SCRIPT TYPE=application/xml\n ID=rewind-arcade-replay >'],
  ['CDATA marks', /<replay[^]*<\/replay>/g, '<![CDATA[\n$&\n]]>'],
  ['a loose end tag', '</script>', '</Script\n>'],
  ['an old copy in a comment', '<head>', `<head><!-- ${OPENING}<replay/></script> -->`],
  ['a link to it', '<head>', '<head><a data-id="rewind-arcade-replay">Replay</a>'],
])('so does one that was saved again with %s', (_how, from, to) => {
  const saved = page.replaceAll(from, to);
  expect([isReplayPage(saved), read(saved)]).toEqual([true, replay]);
});

test('a replay that only speaks of a page is no page', () => {
  const xml = XML.replace('<inputs>', `<!-- ${OPENING} --><inputs>`);
  expect(unwrapPage(xml, 'a.rewind')).toBe(xml);
});

test('a fault is named by its line in the page', () => {
  const broken = page.replace('press', 'jump');
  const line = broken.split('\n').findIndex((text) => text.includes('jump')) + 1;
  expect(() => read(broken)).toThrow(`a.html, line ${line}: "jump"`);
});

test('a page that is cut short, or has no replay, says so', () => {
  expect(() => read(page.slice(0, page.indexOf('<inputs')))).toThrow('cut short');
  expect(() => read(pageText(null))).toThrow(
    'a.html: This is not a replay: it is a web page with none in it.',
  );
});

test('a page takes a title and bookmarks as a replay does, and keeps all that is around them', () => {
  const annotations = { title: '</script> Final', bookmarks: [3] };
  const annotated = annotate(page, annotations);
  expect(read(annotated)).toEqual({ ...replay, ...annotations });
  expect(annotated.replace(/\n +<(title|bookmark)\b.*/g, '')).toBe(page);
});

test('a page of a pack reads as that pack, and says where to open it', () => {
  const { pack } = readLevels(XML, 'Mine.rewind');
  const html = pageText(pack);
  expect(readLevels(html, 'a.html')).toEqual({ pack, refusals: [] });
  expect(() => read(html)).toThrow(
    'This page holds levels, and no replay. Import it in the Workshop.',
  );
});

test('the whole arcade has every language, and any other page only its sender’s', () => {
  onTestFinished(() => setCatalogue(ENGLISH));
  const languagesIn = (carried) => pageText(carried).match(/GERMAN|FRENCH/g);
  expect(languagesIn(replay)).toBeNull();
  setCatalogue({ language: 'fr', texts: {} });
  expect([languagesIn(null), languagesIn(replay)]).toEqual([['GERMAN', 'FRENCH'], ['FRENCH']]);
});
