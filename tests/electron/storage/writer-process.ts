// Writes one of the user's files as the app does: writer-process FOLDER KIND NUMBER [KILL_AT]
import { createHook } from 'node:async_hooks';
import { createJobs } from '../../../electron/storage/jobs';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { FIRST_ROSTER, withSettings } from '../../../shared/roster';
import { sampleReplay } from '../sample-replay';

const NOBODY = 65534;

const [folder, kind, numberText, killAt] = process.argv.slice(2);
const number = Number(numberText);
const jobs = createJobs(folder);
const [{ frames } = {}] = jobs.listUnfinished();
const writes = {
  settings: () =>
    new SettingsFile(folder).save(withSettings(FIRST_ROSTER, 'first', { name: numberText })),
  score: () => jobs.enterScore(sampleReplay({ seed: number, score: number })),
  same: () => jobs.autosave(sampleReplay({ frames: number }), { frames, rewinds: 0 }),
  new: () => jobs.autosave(sampleReplay({ frames: number }), null),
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
