import { font } from '../drawing/typeface';
import { GamepadWatcher } from '../input/gamepad-watcher';
import { KeyboardHandler } from '../input/keyboard-handler';
import { learnKeyboard } from '../input/key-names';
import { Autosaver } from '../session/autosaver';
import { control, loop } from '../session/session-host';
import { continueRound, openFile } from '../session/round-opener';
import { HudWatcher } from '../session/hud';
import { ProgressKeeper } from '../session/progress-keeper';
import { RewindCoach } from '../session/rewind-coach';
import { ScoreSubmitter } from '../session/score-submitter';
import { SoundTrack } from '../session/sound-track';
import { speaker } from '../sound/speaker';
import { bridge } from '../services/bridge';
import { tell } from '../services/notifier';
import { isPlayInFront, useNavigation } from '../services/navigation';
import { runCommand } from '../commands/command-runner';
import { useSettings } from '../services/settings';

/** Connects the page to the main process, the player's hands and the loop. */
export async function start(): Promise<void> {
  const autosaver = new Autosaver();
  const keepers = [new ScoreSubmitter(), new ProgressKeeper(), new RewindCoach()];
  for (const observer of [autosaver, ...keepers, new SoundTrack(), new HudWatcher()])
    loop.subscribe(observer);

  const warn = (text: string): void => tell({ kind: 'problem', text });
  bridge.listen('command', runCommand);
  bridge.listen('open', (file) => void openFile(file));
  bridge.listen('warning', warn);
  bridge.listen('closing', () => {
    standStill();
    void autosaver.park().then(() => bridge.request('app:close'));
  });

  // Canvases do not wait for a typeface as the page does.
  const [startup] = await Promise.all([bridge.request('app:start'), document.fonts.load(font(16))]);
  useSettings.setState(startup.settings);
  startup.warnings.forEach(warn);
  if (startup.recover) void continueRound(startup.recover);

  learnKeyboard(startup.platform);
  new KeyboardHandler().listen(window);
  loop.subscribe(new GamepadWatcher());

  window.addEventListener('blur', () => {
    control((machine) => {
      machine.input.releaseAll();
      machine.letGo();
      if (machine.transport.mode === 'recording') machine.pause();
    });
    speaker.hush();
  });
  useNavigation.subscribe((navigation, before) => {
    if (isPlayInFront(navigation)) return;
    standStill();
    if (before.screen === 'play' && navigation.screen !== 'play') void autosaver.park();
  });
}

// A round that ran on after it was parked would be saved once more, as one still in play.
function standStill(): void {
  control((machine) => {
    machine.input.releaseAll();
    machine.pause();
  });
}
