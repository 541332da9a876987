import { PROGRAM_ID, type Program } from './program';

/** What sets one page apart from the others. */
export interface PageParts {
  readonly title: string;
  /** Further elements for its head. */
  readonly head?: string;
  /** Whether it is a site, which may fetch its manifest, its icons and its service worker. */
  readonly isSite?: boolean;
}

/** A whole web page. It may run its own program, and fetch nothing. */
export function pageHtml(program: Program, { title, head = '', isSite }: PageParts): string {
  const site = isSite ? " 'self'" : '';
  const policy = [
    "default-src 'none'",
    `script-src ${program.scriptHashes}`,
    `style-src ${program.styleHashes}`,
    'font-src data:',
    `img-src data:${site}`,
    `worker-src blob:${site}`,
    ...(isSite ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
${head}
<link rel="icon" href="${program.icon}">
</head>
<body>
<div id="root"><noscript>This page is a game. Open it in a web browser, with JavaScript on.</noscript></div>
<script type="application/json" id="${PROGRAM_ID}">${JSON.stringify(program).replaceAll('<', '\\u003c')}</script>
<script>${program.loader}</script>
</body>
</html>
`;
}
