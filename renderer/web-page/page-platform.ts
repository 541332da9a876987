import type { Bridge, Calls } from '../../shared/calls/bridge';
import type { Handlers } from '../../shared/calls/call';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { FIRST_PLAYER } from '../../shared/engine/history/identity';
import { writeReplay } from '../../shared/replay/write-replay';
import { FIRST_ROSTER, settingsOf, withSettings } from '../../shared/roster';
import { handleOf } from '../../shared/store/file-handle';
import { toFileName } from '../../shared/text/file-name';
import { windowPlatform, type Platform } from '../services/platform';
import { recallEntries, recallName, rememberEntries, rememberName } from './browser-memory';

// A phone may still be asking where the file should go.
const DOWNLOAD_MILLISECONDS = 60_000;

// Besides these, a page has the commands that move through time.
const OFFERED: readonly CommandId[] = [
  'play-pause',
  'undo',
  'redo',
  'rewind',
  'record',
  'reset',
  'try-again',
  'race-this',
  'redo-loop',
  'keep-later',
  'hint',
  'options',
  'save',
  'full-screen',
  'mute',
  'legend',
];

const HANDLERS: Partial<Handlers<Calls>> = {
  'app:start': () => ({
    roster: withSettings(FIRST_ROSTER, FIRST_PLAYER, { name: recallName() }),
    entries: recallEntries(),
    platform: navigator.userAgent.includes('Mac OS') ? 'mac' : 'other',
    warnings: [],
    recover: null,
  }),
  'window:keep-awake': () => undefined,
  'window:toggle-full-screen': () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  'settings:save': (roster) => rememberName(settingsOf(roster).name),
  'ledger:merge': rememberEntries,
  'dialog:save': (_kind, name) => handleOf(toFileName(name, 'rewind')),
  'replay:save': ({ name }, replay) => download(name, writeReplay({ ...replay, owner: null })),
  'file:remember': () => undefined,
};

const BRIDGE: Bridge = {
  async request(channel, ...args) {
    const handler = HANDLERS[channel];
    if (!handler) throw new Error('That needs the Rewind Arcade app.');
    return await handler(...args);
  },
  listen: () => undefined,
};

/** The platform of a web page, which has no library, no scores and no other screen. */
export function pagePlatform(): Platform {
  return { ...windowPlatform(BRIDGE), hasStorage: false, offers };
}

function offers(command: CommandId): boolean {
  return COMMANDS[command].menu === 'time' || OFFERED.includes(command);
}

function download(name: string, content: string): void {
  // With any other type, a phone would add an extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
