// How the `standings` command grows with the folder that it ranks.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readReplayFile } from '../../electron/cli/play-file';
import { runCli } from '../../electron/cli/run-cli';
import { simulateWithoutHistory } from '../../shared/replay/simulate';
import { figure, report, section } from './report';
import { mediansInTurn, timed } from './statistics';
import { writeLeague } from './workloads';

const SILENT = { print: () => true, warn: () => undefined };
const PRINT_PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** The most memory that the built command holds at once, in MiB. Every player must get a row. */
function peakMemory(league) {
  const node = ['--import', `data:text/javascript,${PRINT_PEAK}`];
  const command = ['out/launcher.js', 'standings', league, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, [...node, ...command]);
  if (!stdout.includes(`"Player ${readdirSync(league).length}"`)) throw new Error(String(stderr));
  return Number(stderr) / 1024;
}

/** Ranks 100 and 1,000 rounds. Time is taken in this process, so that start-up hides nothing. */
export async function standings(folder) {
  const [few, many] = [100, 1000].map((players) => {
    const league = join(folder, `league-of-${players}`);
    writeLeague(league, players);
    return league;
  });
  const rankingTime = async (leagues) => {
    const start = performance.now();
    for (const league of leagues) await runCli(['standings', league, '--json'], '', SILENT);
    return performance.now() - start;
  };
  const play = (league) =>
    readdirSync(league).forEach((name) =>
      simulateWithoutHistory(readReplayFile(join(league, name))),
    );
  // The hundred are ranked ten times over, so that both take as long and meet as much noise.
  const [hundred, thousand, played] = await mediansInTurn(3, [
    async () => (await rankingTime(Array(10).fill(few))) / 10,
    () => rankingTime([many]),
    () => timed(() => play(many)),
  ]);
  const [less, more] = [few, many].map(peakMemory);

  section('Standings, 1,000 files against 100', '11 times the time, 1.5 times the memory');
  const times = thousand / hundred;
  report('time', `${figure(times)} times (${figure(thousand)} ms)`, times <= 11);
  report('peak memory', `${figure(more / less)} times (${figure(more)} MiB)`, more <= 1.5 * less);

  section('Standings of a folder', '1.2 times playing its files');
  report('against playing', `${figure(thousand / played)} times`, thousand <= 1.2 * played);
}
