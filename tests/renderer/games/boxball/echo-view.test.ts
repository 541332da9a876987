import { expect, test } from 'vitest';
import { ECHO_VIEW } from '../../../../renderer/games/boxball/echo/view';
import { playScripts } from '../../../../shared/engine/echo/solution';
import { Playhead } from '../../../../shared/engine/playback/playhead';
import { recordingBrush } from '../recording-brush';

test('a drop that would spoil an echo is warned of, but not while a win is shown again', () => {
  const line = playScripts(ECHO_VIEW.game, 12);
  const playhead = new Playhead(line);
  playhead.seek(line.end.state.start + 70);
  const warns = (encore) => {
    const { brush, calls } = recordingBrush();
    ECHO_VIEW.foreground(brush, { ...playhead.scene(1), calm: true, encore });
    return calls.some(([name, text]) => name === 'fillText' && text.startsWith('If you drop now'));
  };
  expect([warns(undefined), warns(true)]).toEqual([true, false]);
});
