// Runs in the page, where there is a real canvas.
import { BREAKOUT_VIEWS } from '../../../renderer/games/breakout/views';
import { Painter } from '../../../renderer/games/painter';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { simulate } from '../../../shared/replay/simulate';

const SIZE = { width: 333, height: 208 };
const SAMPLES = 40;

function painterOf(view) {
  const canvas = new OffscreenCanvas(1, 1);
  const painter = new Painter(view, canvas);
  painter.resize(SIZE);
  const pixels = () => canvas.getContext('2d').getImageData(0, 0, SIZE.width, SIZE.height).data;
  return { painter, pixels };
}

/** The frames of a replay at which drawing only the dirty areas gives a wrong picture. */
window.staleFrames = (replay) => {
  const { line } = simulate(replay).round;
  const view = BREAKOUT_VIEWS.find(({ game }) => game === line.game);
  const [partial, whole] = [view, { ...view, dirtyAreas: undefined }].map(painterOf);
  const playhead = new Playhead(line);
  const sceneAt = (frame) => {
    playhead.seek(frame);
    return playhead.scene(0.5);
  };
  const frames = Array.from({ length: SAMPLES }, (_, n) =>
    Math.ceil(((n + 1) * line.length) / SAMPLES),
  );
  return frames.filter((frame, index) => {
    // A jump, which now and then leaves afterimages, and then a step.
    partial.painter.paint(sceneAt(frame - 1), { goingBack: index % 10 === 9 });
    for (const { painter } of [partial, whole]) painter.paint(sceneAt(frame));
    return differ(partial.pixels(), whole.pixels());
  });
};

// Under a clip, a smoothed edge may be rounded differently.
function differ(ours, theirs) {
  for (let at = 0; at < ours.length; at++) if (Math.abs(ours[at] - theirs[at]) > 4) return true;
  return false;
}
