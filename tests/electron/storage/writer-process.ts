// Writes one of the user's files as the app does: writer-process FOLDER KIND NUMBER [KILL_AT]
import { createHook } from 'node:async_hooks';
import { filesAt } from '../../../electron/storage/file-disk';
import { Mounts } from '../../../electron/storage/mounts';
import { FIRST_HOUSEHOLD, withSettings } from '../../../shared/household';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { Store } from '../../../shared/store/store';
import { sampleReplay } from '../sample-replay';

const NOBODY = 65534;

const [folder, kind, numberText, killAt] = process.argv.slice(2);
const number = Number(numberText);
const store = new Store(filesAt(new Mounts(folder)));
const writes = {
  settings: async () =>
    (await SettingsFile.open(store.files)).save(
      withSettings(FIRST_HOUSEHOLD, 'first', { name: numberText }),
    ),
  score: () =>
    store.finish(
      sampleReplay({ seed: number, score: number, autosave: null }),
      '2026-12-25T10:31:00Z',
    ),
  same: async () => {
    const [held] = await store.autosaves.unfinished('first');
    await store.autosaves.save(
      held?.file.name ?? 'round-0.rewind',
      sampleReplay({ frames: number }),
    );
  },
  new: () => store.autosaves.save(`round-${number}.rewind`, sampleReplay({ frames: number })),
};

// Every step of a write is one request to the file system, so this can die between any two.
let steps = 0;
createHook({
  init(_id, type) {
    if (!/^(FSREQ|FILEHANDLECLOSEREQ)/.test(type)) return;
    if (++steps === Number(killAt)) process.kill(process.pid, 'SIGKILL');
  },
}).enable();

// Permissions do not bind root.
if (process.env.UNPRIVILEGED && process.getuid() === 0) process.setuid(NOBODY);

writes[kind]().then(
  () => console.log(JSON.stringify({ steps })),
  (error) => console.log(JSON.stringify({ failure: error.message })),
);
