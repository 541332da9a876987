import { runCli } from '../../../electron/cli/run-cli';

/** Runs a command in this process: `{ status, out, err }`. */
export async function run(...args) {
  const result = { out: '', err: '' };
  const print = (text) => Boolean((result.out += text));
  const status = await runCli(args, '1.2.3', { print, warn: (text) => (result.err += text) });
  return { status, ...result };
}
