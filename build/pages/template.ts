import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGE_SLOT } from '../../shared/replay/web-page';
import { PROJECT_ROOT } from '../project-root';
import type { CompiledPlayer } from './compile-player';

const read = (path: string): string => readFileSync(join(PROJECT_ROOT, path), 'utf8');
const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** A whole page but for its title and its replay. It may run its own script, and fetch nothing. */
export function toTemplate(code: string, { styles, licenses }: CompiledPlayer): string {
  // In a script, either of these would change where the browser takes the element to end.
  const script = code.replace(/<(?=!--|\/script)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    // The solver's worker is made from that script's own text.
    'worker-src blob:',
    `style-src ${hashOf(styles)}`,
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = `data:image/svg+xml,${encodeURIComponent(read('build/icons/icon-small.svg'))}`;
  const notices = `# Rewind Arcade\n\n${read('LICENSE')}\n${licenses}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${PAGE_SLOT}
<link rel="icon" href="${icon}">
<style>${styles}</style>
</head>
<body>
<div id="root"><noscript>This page plays a round of Rewind Arcade. Open it in a web browser, with JavaScript on.</noscript></div>
<pre id="licenses" hidden>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>
<script type="module">${script}</script>
</body>
</html>
`;
}
