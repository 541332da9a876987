// The only script that stands in a web page as text. It unpacks the arcade, and starts it.

import { ARCADE, LICENSES_ID } from '../shared/pages/program';
import { ownProgram, unpack } from './browser/own-program';

const TOO_OLD =
  'This browser is too old for Rewind Arcade. It needs Chrome or Edge 120, Firefox 128 or Safari 17.4.';
const DAMAGED = 'This page was damaged on its way. Ask for it again, in a ZIP file.';

async function start(): Promise<void> {
  const { styles, script, licenses } = await unpack(ownProgram().arcade, ARCADE);
  add('style', { textContent: styles });
  add('pre', { textContent: licenses, id: LICENSES_ID, hidden: true });
  // It runs all the same. Left there, it would run twice in a copy that a browser saves.
  add('script', { textContent: script, type: 'module' }).remove();
}

function add(tag: string, properties: object): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

if (CSS.supports('selector(:popover-open)') && CSS.supports('selector(& a)'))
  start().catch(() => add('p', { textContent: DAMAGED }));
else add('p', { textContent: TOO_OLD });
