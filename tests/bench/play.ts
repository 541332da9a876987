// What a step through the `play` command costs, beside the exchange of lines that it needs anyway.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requirePrograms } from '../../build/system/packages';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

const STEPS = 20_000;

// It times its own steps, after as many for warming up. Each move is a line of its own.
const PLAYER = `import json, sys, time
def play(steps):
    state = {"over": False, "frame": 0}
    for _ in range(steps):
        print("goto 0" if state["over"] or state["frame"] >= 2000 else sys.argv[1], flush=True)
        line = sys.stdin.readline()
        state = json.loads(line)
    return line
sys.stdin.readline()
play(${STEPS})
start = time.perf_counter()
line = play(${STEPS})
json.dump({"micros": (time.perf_counter() - start) * 1e6 / ${STEPS}, "line": line}, sys.stderr)
`;

// Answers every line with the same one.
const BARE = `const [line, name, ...args] = process.argv.slice(1);
const { stdin, stdout } = child_process.spawn(name, args, { stdio: ['pipe', 'pipe', 'inherit'] });
stdin.write(line);
stdout.on('data', (chunk) => chunk.at(-1) === 10 && stdin.write(line));`;

const MODES = [
  ['pod-chase', 'classic', 'N'],
  ['boxball', 'classic', '.'],
  ['breakout', 'classic', 'press'],
  ['fishing', 'wild', '.'],
  ['shapes', 'fit', '.'],
];

/** Has one Python program talk to the built command, and to a loop that only answers. */
export async function play(folder) {
  requirePrograms(['python3']);
  const player = join(folder, 'player.py');
  writeFileSync(player, PLAYER);
  const talk = (...args) => JSON.parse(spawnSync(process.execPath, args).stderr);

  section('A step through play', 'twice a bare exchange of lines of the same size');
  for (const [game, mode, move] of MODES) {
    const program = ['python3', player, move];
    const played = () => talk('out/launcher.js', 'play', game, mode, '--', ...program);
    const { line } = played();
    const [step, bare] = await mediansInTurn(3, [
      () => played().micros,
      () => talk('-e', BARE, line, ...program).micros,
    ]);
    const measured = `${figure(step / bare)} times (${figure(step)} µs, ${line.length} bytes)`;
    report(`${game} ${mode}`, measured, step <= 2 * bare);
  }
}
