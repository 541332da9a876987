import { createStore } from 'zustand/vanilla';
import { CommandRunner } from '../commands/command-runner';
import type { Services } from '../components/use-services';
import { Exporter } from '../export/exporter';
import { Jobs } from '../services/jobs';
import { Navigation } from '../services/navigation';
import { Notifier } from '../services/notifier';
import type { Platform } from '../services/platform';
import { SettingsStore } from '../services/settings';
import { Autosaves } from '../session/autosaves';
import { Challenges } from '../session/challenges';
import { DisplacementNotice } from '../session/displacement-notice';
import { EchoTempo } from '../session/echo/echo-tempo';
import { Encore } from '../session/echo/encore';
import { FileSaver } from '../session/file-saver';
import { HudWatcher } from '../session/hud';
import { LevelClears } from '../session/level-clears';
import { LookCounter } from '../session/look-counter';
import { PlayClock } from '../session/play-clock';
import { Players } from '../session/players';
import { ProgressKeeper } from '../session/progress-keeper';
import { Records } from '../session/records';
import { RewindCoach } from '../session/rewind-coach';
import { RoundKeeper } from '../session/round-keeper';
import { RoundOpener } from '../session/round-opener';
import { RoundStarter } from '../session/round-starter';
import { ScoreSubmitter } from '../session/score-submitter';
import { SessionHost } from '../session/session-host';
import { Sharing } from '../session/sharing';
import { SoundTrack } from '../session/sound-track';
import { SpeedKeeper } from '../session/speed-keeper';
import { TryKeeper } from '../session/try-keeper';
import { WakeLock } from '../session/wake-lock';
import { WorkshopLink } from '../session/workshop-link';
import { Speaker } from '../sound/speaker';

/** Builds the services on a platform, and gives every session its observers. It touches no DOM. */
export function createServices(platform: Platform): Services {
  const notifier = new Notifier();
  const jobs = new Jobs();
  const navigation = new Navigation();
  const settings = new SettingsStore(platform, notifier);
  const speaker = new Speaker(platform, settings);
  const host = new SessionHost(platform, navigation);
  const saver = new FileSaver(platform, notifier);
  const tries = new TryKeeper({ platform, notifier, navigation, settings });
  const records = new Records({ platform, notifier, settings });
  const starter = new RoundStarter(host, settings, tries, records);
  const workshop = new WorkshopLink(navigation);
  const base = {
    platform,
    notifier,
    jobs,
    navigation,
    settings,
    speaker,
    host,
    saver,
    starter,
    records,
    workshop,
  };
  const looks = new LookCounter(base);
  const opener = new RoundOpener({ ...base, tries, looks });
  const challenges = new Challenges({ ...base, tries });
  const displacements = new DisplacementNotice({ ...base, opener });
  const autosaves = new Autosaves({ ...base, displacements });
  const keeper = new RoundKeeper({ ...base, autosaves });
  const players = new Players({ ...base, autosaves });
  const playClock = new PlayClock(settings);
  const submitter = new ScoreSubmitter(base);
  const sharing = new Sharing({ ...base, submitter });
  const clears = new LevelClears(base);
  const exporter = new Exporter({ ...base, looks, sharing });
  const commands = new CommandRunner({ ...base, opener, sharing, exporter });

  if (platform.hasStorage) {
    host.observeEach((session) => autosaves.observe(session));
    host.observeEach((session) => keeper.observe(session));
    host.observeEach((session) => submitter.observe(session));
    host.observeEach((session) => challenges.observe(session));
    host.observeEach((session) => clears.observe(session));
    host.observeEach((session) => playClock.observe(session));
  }
  host.observeEach((session) => new ProgressKeeper(session, settings, records));
  host.observeEach((session) => new SpeedKeeper(session, settings));
  host.observeEach((session) => new RewindCoach(session, settings));
  host.observeEach((session) => session.echo ?? {});
  host.observeEach((session) => new EchoTempo(session, host));
  host.observeEach((session) => new Encore(session, base));
  host.observeEach((session) => new SoundTrack(session, speaker, settings));
  host.observeEach((session) => new HudWatcher(session));
  host.loop.subscribe(new WakeLock(platform, host));
  navigation.store.subscribe(({ screen }, before) => {
    if (navigation.playInFront) return;
    host.interrupt();
    playClock.flush();
    if (before.screen === 'play' && screen !== 'play') void autosaves.park();
  });
  return {
    ...base,
    opener,
    autosaves,
    keeper,
    submitter,
    players,
    playClock,
    tries,
    challenges,
    sharing,
    exporter,
    clears,
    commands,
    gamepadInUse: createStore(() => false),
  };
}
