import { describe, expect, test, vi } from 'vitest';
import { centreOf } from '../../../../renderer/games/pod-chase/chart';
import { ECHO_EDITOR as editor } from '../../../../renderer/games/pod-chase/echo/editor/editor';
import { JOBS } from '../../../../renderer/games/pod-chase/echo/solver/jobs';
import { runJob } from '../../../../renderer/games/pod-chase/echo/solver/run-job';
import { inOneGo } from '../../../../shared/engine/in-one-go';
import { boxOf } from '../../../../shared/games/pod-chase/chart';
import { POD_KINDS, podsFor, SIGNS, trimmed } from '../../../../shared/games/pod-chase/echo/level';
import { ECHO_LEVELS } from '../../../../shared/games/pod-chase/echo/level-format';
import { stageOf } from '../../../../shared/games/pod-chase/echo/stage';
import { Author } from '../author';

// Node has no web workers, so the same jobs run in line.
vi.mock('../../../../renderer/games/pod-chase/echo/solver/run-job', () => ({
  runJob: vi.fn(async (name, input) => inOneGo(JOBS[name](input))),
}));

const at = (x, y) => Object.values(centreOf({ x, y }));

/** One row lies at y = 4, and five squares run from x = 5 to x = 9. */
const authorOf = (rows, parts = {}) => new Author(editor, { rows, pods: podsFor(rows), ...parts });

async function reviewOf({ level }) {
  const facts = {};
  const report = (_review, found) => Object.assign(facts, found);
  const review = await editor.review(level, null, { signal: new AbortController().signal, report });
  return { ...review, facts };
}

describe('editing', () => {
  test('the palette makes every sign and every kind of pod that a level can have', () => {
    const labels = authorOf(['S....']).buttons.flatMap(({ label, draw }) => (draw ? label : []));
    const made = labels.flatMap((first) =>
      labels.map(
        (second) =>
          authorOf(['S....']).pick(first).click(at(7, 4)).pick(second).click(at(7, 4)).level,
      ),
    );
    expect(new Set(made.flatMap(({ rows }) => [...rows.join('')]))).toEqual(new Set(SIGNS.keys()));
    expect(new Set(made.flatMap(({ pods }) => pods.map(({ kind }) => kind)))).toEqual(
      new Set(POD_KINDS),
    );
  });

  test('a quick stroke grows the level into the walls, and nothing else moves', () => {
    const { level } = authorOf(['S...*']).drag([at(8, 5), at(13, 5)]);
    expect(trimmed(level.rows)).toEqual(['###......', 'S...*####']);
    expect(stageOf([level]).start).toEqual({ x: 5, y: 4 });
  });

  test('a drag moves a piece with all its traits, and leaves its ground behind', () => {
    const pods = [{ kind: 'twin', direction: 'NE', order: 0 }];
    const { level } = authorOf(['S+.1.'], { pods })
      .drag([at(6, 4), at(9, 4)])
      .drag([at(8, 4), at(7, 4)]);
    expect(level).toMatchObject({ rows: ['S:oa*'], pods });
  });

  test('the start can be moved, but not erased or painted over', () => {
    const author = authorOf(['S...*']);
    const { level } = author;
    expect(author.click(at(5, 4), { erases: true }).pick('Wall').click(at(5, 4)).level).toBe(level);
    expect(author.pick('Start').click(at(7, 4)).level.rows).toEqual(['..S.*']);
  });

  test('erasing takes a piece, then a fitting, then the floor', () => {
    const author = authorOf(['S.1.*']);
    const rows = [1, 2, 3].map(() => author.click(at(7, 4), { erases: true }).level.rows[0]);
    expect(rows).toEqual(['S.a.*', 'S...*', 'S.#.*']);
  });

  test('each click on a pod turns it, and the fifth brings it to rest', () => {
    const author = authorOf(['S...*']).pick('Pod');
    const flights = [1, 2, 3, 4, 5].map(() => author.click(at(9, 4)).level.pods[0].direction);
    expect(flights).toEqual(['NE', 'SE', 'SW', 'NW', null]);
  });

  test('numbered pods count in the order that they were placed, with no gap', () => {
    const author = authorOf(['S....']).pick('Numbered pod');
    for (const x of [9, 6, 7]) author.click(at(x, 4));
    expect(author.level.pods.map(({ order }) => order)).toEqual([2, 3, 1]);
    author.click(at(6, 4), { erases: true });
    expect(author.level.pods.map(({ order }) => order)).toEqual([2, 1]);
  });

  test('a crate makes a level solid, and keeps it so', () => {
    const author = authorOf(['S...*'], { solid: false }).pick('Crate').click(at(6, 4));
    expect(author.level.solid).toBe(true);
    expect(() => author.pick('Solid selves')).toThrow('disabled');
  });

  test('a change to play drops the par, and a new hint keeps it', () => {
    expect(authorOf(['S...*'], { par: 1 }).set('Hint', 'Go east.').level.par).toBe(1);
    expect(authorOf(['S...*'], { par: 1 }).set('Turns in a loop', 3).level.par).toBeNull();
    expect(authorOf(['S...*'], { par: 1 }).pick('Wall').click(at(7, 4)).level.par).toBeNull();
  });

  test('an edit and its reverse leave every built-in stage laid out as it was', () => {
    const layoutOf = (level) => ({ ...stageOf([level]), levels: null, par: null });
    const corner = at(0, 0);
    for (const level of ECHO_LEVELS.builtIn.filter(
      (each) => stageOf([each]).tiles[0].type === 'wall',
    )) {
      const edited = new Author(editor, level).click(corner).click(corner, { erases: true }).level;
      expect(layoutOf(edited), level.name).toEqual(layoutOf(level));
    }
  });
});

describe('checking', () => {
  test('a gate that takes a second self gives a par of two, which is saved', async () => {
    expect(await reviewOf(authorOf(['a.SA*']))).toEqual({
      findings: [],
      summary: 'This level can be won. Its par is 2 selves. It has no spare parts.',
      facts: { par: 2 },
    });
  });

  test('a crate that cannot be pushed and ice that leads nowhere are marked as spare', async () => {
    const { findings } = await reviewOf(authorOf(['##~##', 'a.SA*', 'o####']));
    expect(findings).toEqual([
      {
        severity: 'note',
        message: 'The par is the same without any one of the marked parts: Crate, Ice.',
        places: [boxOf({ x: 5, y: 3 }), boxOf({ x: 7, y: 5 })],
      },
    ]);
  });

  test('a pod that is one step too far cannot be caught', async () => {
    expect(await reviewOf(authorOf(['S...*'], { turns: 3 }))).toMatchObject({
      findings: [{ message: 'This level cannot be won, even with 5 selves.' }],
      facts: {},
    });
  });

  test('a search that runs out of time says so, saves no par, and is tried again', async () => {
    const author = authorOf(['S.*..']);
    runJob.mockResolvedValueOnce(null);
    const { findings, facts } = await reviewOf(author);
    expect([findings[0].message, facts]).toEqual([expect.stringContaining('could not tell'), {}]);
    expect((await reviewOf(author)).facts).toEqual({ par: 1 });
  });

  test('a new name starts no new search', async () => {
    await reviewOf(authorOf(['S*...']));
    runJob.mockClear();
    expect((await reviewOf(authorOf(['S*...'], { name: 'Other' }))).facts).toEqual({ par: 1 });
    expect(runJob).not.toHaveBeenCalled();
  });
});
