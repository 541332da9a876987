import { LICENSES_ID } from '../../shared/pages/program';
import { writePage, type Carried } from '../../shared/pages/write-page';
import { CARRIED_IDS, type CarriedKind } from '../../shared/replay/web-page';
import type { FileHandle } from '../../shared/store/file-handle';
import { ownProgram } from './own-program';
import type { OutsideFiles } from './storage/outside-files';

/** The replay or the pack that a page was sent for. */
export interface CarriedFile {
  readonly kind: CarriedKind;
  readonly file: FileHandle;
}

const FILE_NAMES = [
  ['replay', 'page.rewind'],
  ['pack', 'page.rewindpack'],
] as const;

/** What this page carries, as a file like any that the player might have picked. */
export function carriedFile(outside: OutsideFiles): CarriedFile | null {
  for (const [kind, path] of FILE_NAMES) {
    const xml = textOf(CARRIED_IDS[kind]);
    const [file] = xml ? outside.add([{ path, file: new File([xml], path) }]) : [];
    if (file) return { kind, file };
  }
  return null;
}

/** The file of another web page, with this one's program. */
export function encodePage(carried: Carried): Uint8Array {
  return writePage(ownProgram(), carried);
}

/** The licences of all that is in the page. */
export function licenses(): string {
  return textOf(LICENSES_ID);
}

/** Whether this page is the site, which can be installed and linked to. */
export function isSite(): boolean {
  return document.querySelector('link[rel="manifest"]') !== null && location.protocol !== 'file:';
}

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}
