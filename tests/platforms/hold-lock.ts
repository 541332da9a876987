// Preloaded into Windows' Node: holds the file LOCK for LOCK_MS, sharing it with nobody, as a virus
// scanner does.
import { throws } from 'node:assert';
import { openSync, readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

const UV_FS_O_EXLOCK = 0x1000_0000;
const { LOCK, LOCK_MS } = process.env;

const descriptor = openSync(LOCK, UV_FS_O_EXLOCK);
throws(() => readFileSync(LOCK), { code: 'EBUSY' }, 'The lock is not real.');

// Another thread lets go, since this one may be blocked in a wait.
const due = Date.now() + Number(LOCK_MS);
const letGo = `setTimeout(() => require('fs').closeSync(${descriptor}), ${due} - Date.now())`;
new Worker(letGo, { eval: true, execArgv: [], trackUnmanagedFds: false }).unref();
