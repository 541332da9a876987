// The players' pages of docs/, so that the app and the repository have one text. A link to any
// other page is shown as plain words.
const PAGES = import.meta.glob<string>(
  [
    './{guide,playing,controls,progress,time-machine,challenges,sharing,workshop}.md',
    './{players,browser,club}.md',
    './games/*.md',
  ],
  { base: '../../../docs', query: '?raw', import: 'default', eager: true },
);

// The pictures of the other pages would add megabytes to every copy of the app.
const PICTURES = import.meta.glob<string>('./images/guide-*', {
  base: '../../../docs',
  query: '?url',
  import: 'default',
  eager: true,
});

/** A place in the manual: a page's path in docs/, and the id of a heading or nothing. */
export interface ManualPlace {
  readonly page: string;
  readonly heading: string;
}

/** Where the manual opens. */
export const GUIDE: ManualPlace = { page: './guide.md', heading: '' };

/** A page's Markdown. */
export function textOf({ page }: ManualPlace): string {
  return PAGES[page] ?? '';
}

/** Where a link leads, or null if that is not in the players' manual. */
export function follow(href: string, from: ManualPlace): ManualPlace | null {
  const place = resolve(href, from);
  return place && place.page in PAGES ? place : null;
}

/** The address of a page's picture, if the app has it. */
export function pictureAt(src: string, from: ManualPlace): string | undefined {
  return PICTURES[resolve(src, from)?.page ?? ''];
}

function resolve(href: string, from: ManualPlace): ManualPlace | null {
  const { protocol, pathname, hash } = new URL(href, new URL(from.page, 'file:///docs/'));
  if (protocol !== 'file:' || !pathname.startsWith('/docs/')) return null;
  return { page: pathname.replace('/docs', '.'), heading: hash.slice(1) };
}
