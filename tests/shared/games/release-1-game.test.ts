// A game written as release 1's manual shows must keep compiling and playing. The page is kept here
// as it was released: if this fails, mend the engine, not the page.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { playRound } from '../../players/player';
import { recordingBrush } from '../../renderer/games/recording-canvas';

const page = readFileSync(join(PROJECT_ROOT, 'tests/fixtures/release-1/adding-a-game.md'), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'moth-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Each listing is put in a scratch folder, and its imports lead where they would in the project.
const [modes, views, competent] = [...page.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)].map(
  ([, path, code], index) => {
    const file = join(folder, `${index}.ts`);
    const relink = (_, target) => {
      const place = resolve(PROJECT_ROOT, dirname(path), target);
      return `from ${JSON.stringify(target.endsWith('moth/modes') ? './0' : place)}`;
    };
    writeFileSync(file, code.replace(/from '(\.[^']+)'/g, relink));
    return file;
  },
);

test("release 1's example game compiles", () => {
  const { config } = ts.readConfigFile(join(PROJECT_ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, PROJECT_ROOT);
  const program = ts.createProgram([modes, views], { ...options, types: [] });
  const complaints = [modes, views]
    .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
  expect(complaints).toEqual([]);
});

test('and plays, sounds and draws', async () => {
  const [view] = (await import(views)).MOTH_VIEWS;
  const line = playRound(view.game, 1, (await import(competent)).players.classic);
  // A catch every 40 frames, for 20 seconds.
  expect([line.length, line.status]).toEqual([1200, { score: 30, over: true }]);
  expect(view.voice.catch(line.end.events[0])).toHaveLength(1);

  const brush = recordingBrush();
  view.actors(brush, { ...new Playhead(line).scene(), calm: false });
  expect(brush.calls.join('\n')).toContain('arc');
});
