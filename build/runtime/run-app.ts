import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { SANDBOX_SWITCHES, type Runtime } from './runtime';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const SIGNALLED_STATUS = 128;

/** Runs the app in `folder` on this process's arguments, and resolves to its exit status. */
export async function runApp(runtime: Runtime, folder: string, cwd?: string): Promise<number> {
  const app = spawn(runtime.executable, [folder, ...SANDBOX_SWITCHES, ...process.argv.slice(2)], {
    cwd,
    stdio: 'inherit',
    // Some editors' terminals set this, and it would turn Electron into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  for (const signal of SIGNALS) process.on(signal, () => app.kill(signal));
  await once(app, 'exit');
  return app.signalCode
    ? SIGNALLED_STATUS + constants.signals[app.signalCode]
    : (app.exitCode ?? 1);
}
