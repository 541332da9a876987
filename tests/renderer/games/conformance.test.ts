// What every view must do for seeks, thumbnails, videos and ghosts to work.
import { describe, expect, test, vi } from 'vitest';
import { AIM_DIRECTIONS } from '../../../shared/engine/playback/aim';
import { Dice } from '../../../shared/engine/dice';
import { modeKey } from '../../../shared/engine/game';
import { Line } from '../../../shared/engine/history/line';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { GAMES } from '../../../shared/games/registry';
import { competentPlayer } from '../../players/competent';
import { masher, playRound } from '../../players/player';
import { inputsOf } from '../../shared/conformance/straight-through';
import { CANVAS_GLOBALS, recordingBrush } from './recording-canvas';

for (const [name, standIn] of Object.entries(CANVAS_GLOBALS)) vi.stubGlobal(name, standIn);

/** The views with nothing in their caches, as after a launch. */
async function loadViews() {
  vi.resetModules();
  return (await import('../../../renderer/games/registry')).VIEWS;
}

const [VIEWS, TWINS] = [await loadViews(), await loadViews()];

const nameOf = ({ id }) => `${modeKey(id)}, rules ${id.rules}`;

/** A good round and a bad one, and in each the moments at and after each type of event. */
async function momentsOf({ id }) {
  const game = GAMES.find((each) => nameOf(each) === nameOf({ id }));
  const players = [await competentPlayer(game), masher];
  return players.flatMap((player, index) => {
    const firstOfType = new Map();
    const watch = ({ events }, frame) => {
      for (const { type } of events) firstOfType.set(type, firstOfType.get(type) ?? frame);
    };
    const seed = index + 1;
    const line = playRound(game, seed, player, { frames: 3000, watch });
    const round = { seed, inputs: inputsOf(line) };
    const frames = [0, line.length, ...firstOfType.values()].flatMap((at) => [at, at + 12]);
    return [...new Set(frames.filter((frame) => frame <= line.length))]
      .sort((a, b) => a - b)
      .map((frame, place) => ({
        round,
        frame,
        blend: frame % 2 ? 0.4 : 1,
        calm: frame % 5 === 0,
        // Backdrops are slow to draw.
        whole: place % 6 === 0 || frame === line.length,
      }));
  });
}

function callsOf(draw) {
  const brush = recordingBrush();
  draw(brush);
  return brush.calls;
}

function pictureOf(view, playhead, { blend, calm, whole }) {
  const shot = { ...playhead.scene(blend), calm };
  const { state } = shot;
  return {
    backdrop: whole && callsOf((brush) => view.backdrop(brush, state)).join('\n'),
    actors: callsOf((brush) => view.actors(brush, shot)).join('\n'),
    overlay: callsOf((brush) => view.overlay?.(brush, shot)).join('\n'),
    foreground: callsOf((brush) => view.foreground?.(brush, shot)).join('\n'),
    hint: callsOf((brush) => view.hint?.(brush, state)).join('\n'),
    words: JSON.stringify([view.readouts(state), view.message?.(state)]),
  };
}

/** Gives the playhead that shows a moment's round in a view. */
function playheadsOf({ game }) {
  const playheads = new Map();
  return ({ round }) => {
    if (!playheads.has(round)) {
      playheads.set(round, new Playhead(Line.begin(game, round.seed).play(round.inputs)));
    }
    return playheads.get(round);
  };
}

test('every mode has one view, in the order of the registry', () => {
  expect(VIEWS.map(({ game }) => nameOf(game))).toEqual(GAMES.map(nameOf));
});

describe.each(VIEWS.map((view, index) => [nameOf(view.game), view, TWINS[index]]))(
  '%s',
  (_name, view, twin) => {
    test('binds only actions that its game has', () => {
      const known = [...Object.keys(view.game.actions), ...Object.keys(AIM_DIRECTIONS)];
      const bound = [
        ...Object.keys(view.keys),
        ...(view.buttons ?? []).map(({ action }) => action),
      ];
      expect(bound.filter((action) => !known.includes(action))).toEqual([]);
    });

    test('has a picture and a name of its own for everything in its legend', () => {
      const { legend = [] } = view;
      const pictures = legend.map(({ draw }) => callsOf(draw).join('\n'));
      expect(pictures.filter((picture) => picture === '' || picture.includes('NaN'))).toEqual([]);
      expect(new Set(pictures).size).toBe(legend.length);
      expect(new Set(legend.map(({ name }) => name)).size).toBe(legend.length);
    });

    test('draws a frame the same however it was reached, and whatever was drawn before', async () => {
      const moments = await momentsOf(view.game);
      const [forwards, shuffled] = [playheadsOf(view), playheadsOf(twin)];
      const pictures = new Map();
      const backdrops = new Map();

      for (const moment of moments) {
        const playhead = forwards(moment);
        playhead.seek(moment.frame - 1);
        view.actors(recordingBrush(), { ...playhead.scene(), calm: false });
        playhead.seek(moment.frame);
        const picture = pictureOf(view, playhead, moment);
        pictures.set(moment, picture);
        expect(
          Object.values(picture)
            .join('\n')
            .match(/.*(NaN|Infinity).*/g),
        ).toBe(null);

        // The app draws the backdrop again only when its key changes.
        if (!picture.backdrop) continue;
        const key = view.backdropKey?.(playhead.step.state);
        if (!backdrops.has(key)) backdrops.set(key, picture.backdrop);
        expect(picture.backdrop, `the backdrop of frame ${moment.frame}`).toBe(backdrops.get(key));
      }

      for (const moment of new Dice(3).shuffle(moments)) {
        const playhead = shuffled(moment);
        playhead.seek(moment.frame);
        const where = `seed ${moment.round.seed}, frame ${moment.frame}`;
        expect(pictureOf(twin, playhead, moment), where).toEqual(pictures.get(moment));
      }
      expect(new Set([...pictures.values()].map(({ actors }) => actors)).size).toBeGreaterThan(2);
    });
  },
);
