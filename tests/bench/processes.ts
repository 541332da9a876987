import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

// Linux counts a process's time in hundredths of a second.
const TICK_MILLISECONDS = 10;

/** A program and all that it starts, read through Linux's /proc. */
export class ProcessGroup {
  readonly leader;

  constructor(command, args, env) {
    const stdio = ['ignore', 'ignore', 'pipe'];
    this.leader = spawn(command, args, { env: { ...process.env, ...env }, detached: true, stdio });
    this.leader.stderr.resume();
    process.once('exit', this.kill);
  }

  /** The processor time that the group has used so far. */
  cpuMilliseconds() {
    return sum(this.members().map(({ ticks }) => ticks)) * TICK_MILLISECONDS;
  }

  /** The percentage of one core that the group uses over some seconds. */
  async cpuPercent(seconds) {
    const [before, start] = [this.cpuMilliseconds(), performance.now()];
    await sleep(1000 * seconds);
    return (100 * (this.cpuMilliseconds() - before)) / (performance.now() - start);
  }

  /** Its proportional set size, in MiB. */
  memory() {
    const kibibytes = ({ pid }) =>
      Number(/^Pss:\s+(\d+)/m.exec(procFile(pid, 'smaps_rollup'))?.[1] ?? 0);
    return sum(this.members().map(kibibytes)) / 1024;
  }

  async stop() {
    process.off('exit', this.kill);
    if (this.kill()) await once(this.leader, 'exit');
  }

  private readonly kill = () => {
    const { exitCode, signalCode, pid } = this.leader;
    return exitCode === null && signalCode === null && process.kill(-pid, 'SIGKILL');
  };

  private members() {
    return readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .map((pid) => {
        const fields = procFile(pid, 'stat')
          .replace(/^.*\) /s, '')
          .split(' ')
          .map(Number);
        return { pid, group: fields[2], ticks: fields[11] + fields[12] };
      })
      .filter(({ group }) => group === this.leader.pid);
  }
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// A process may end between the listing and the reading.
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
