// How the `standings` command grows with the league that it adds up.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplayFile } from '../../electron/cli/play-file';
import { runCli } from '../../electron/cli/run-cli';
import { writeZip } from '../../shared/archive/write-zip';
import { simulateWithoutHistory } from '../../shared/replay/simulate';
import { figure, report, section } from './report';
import { mediansInTurn, timed } from './statistics';
import { writeLeague } from './workloads';

const CHALLENGES = 25;
const FLAGS = ['--league', '--json'];
const SILENT = { print: () => true, warn: () => undefined };
const PRINT_PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** The most memory that the built command holds at once, in MiB. Every round must be counted. */
function peakMemory(path, rounds) {
  const node = ['--import', `data:text/javascript,${PRINT_PEAK}`];
  const command = ['out/launcher.js', 'standings', path, ...FLAGS];
  const { stdout, stderr } = spawnSync(process.execPath, [...node, ...command]);
  const counted = JSON.parse(stdout).reduce((sum, { played }) => sum + played, 0);
  if (counted !== rounds) throw new Error(String(stderr));
  return Number(stderr) / 1024;
}

async function zipped(league) {
  const files = readdirSync(league).map((path) => ({
    path,
    bytes: readFileSync(join(league, path)),
  }));
  for await (const bytes of writeZip(files)) appendFileSync(`${league}.zip`, bytes);
  return `${league}.zip`;
}

async function rankingTime(leagues) {
  const start = performance.now();
  for (const league of leagues) await runCli(['standings', league, ...FLAGS], '', SILENT);
  return performance.now() - start;
}

/** Adds up 100 and 1,000 rounds. Time is taken in this process, so that start-up hides nothing. */
export async function standings(folder) {
  const [few, many] = [4, 40].map((players) => {
    const league = join(folder, `league-of-${players}`);
    writeLeague(league, players, CHALLENGES);
    return league;
  });
  const play = (name) => simulateWithoutHistory(readReplayFile(join(many, name)));
  // The hundred are ranked ten times over, so that both take as long and meet as much noise.
  const [hundred, thousand, played] = await mediansInTurn(5, [
    async () => (await rankingTime(Array(10).fill(few))) / 10,
    () => rankingTime([many]),
    () => timed(() => readdirSync(many).forEach(play)),
  ]);

  section('A league of 40 players and 25 challenges', '1.2 times playing its files');
  report('against playing', `${figure(thousand / played)} times`, thousand <= 1.2 * played);

  section('Its 1,000 files against 100', '11 times the time, 1.5 times the memory');
  const times = thousand / hundred;
  report('time', `${figure(times)} times (${figure(thousand)} ms)`, times <= 11);
  for (const [label, small, large] of [
    ['peak memory, a folder', few, many],
    ['peak memory, an archive', await zipped(few), await zipped(many)],
  ]) {
    const [less, more] = [peakMemory(small, 100), peakMemory(large, 1000)];
    report(label, `${figure(more / less)} times (${figure(more)} MiB)`, more <= 1.5 * less);
  }
}
