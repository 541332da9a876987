import { createStore } from 'zustand/vanilla';
import { CommandRunner } from '../commands/command-runner';
import type { Services } from '../components/use-services';
import { Exporter } from '../export/exporter';
import { Jobs } from '../services/jobs';
import { LanguageSwitch } from '../services/language';
import { LedgerStore } from '../services/ledger-store';
import { Navigation } from '../services/navigation';
import { Notifier } from '../services/notifier';
import { Outbox } from '../services/outbox';
import type { Platform } from '../services/platform';
import { SettingsStore } from '../services/settings';
import { Challenges } from '../session/challenges/challenges';
import { DailyPuzzles } from '../session/challenges/daily-puzzles';
import { Leagues } from '../session/challenges/leagues';
import { Sharing } from '../session/challenges/sharing';
import { EchoTempo } from '../session/echo/echo-tempo';
import { Encore } from '../session/echo/encore';
import { RewindCoach } from '../session/observers/rewind-coach';
import { SoundTrack } from '../session/observers/sound-track';
import { SpeedMemory } from '../session/observers/speed-memory';
import { WakeLock } from '../session/observers/wake-lock';
import { Players } from '../session/players';
import { PlayClock } from '../session/results/play-clock';
import { Records } from '../session/results/records';
import { Results } from '../session/results/results';
import { Autosaves } from '../session/saving/autosaves';
import { DisplacementNotice } from '../session/saving/displacement-notice';
import { FileSaver } from '../session/saving/file-saver';
import { RoundNotes } from '../session/saving/round-notes';
import { SessionHost } from '../session/session-host';
import { FirstTryGuard } from '../session/starting/first-try-guard';
import { RoundOpener } from '../session/starting/round-opener';
import { RoundStarter } from '../session/starting/round-starter';
import { WorkshopLink } from '../session/workshop-link';
import { Speaker } from '../sound/speaker';

/** Builds the services on a platform, and gives every session its observers. It touches no DOM. */
export function createServices(platform: Platform): Services {
  const notifier = new Notifier();
  const jobs = new Jobs();
  const navigation = new Navigation();
  const outbox = new Outbox(notifier);
  const settings = new SettingsStore(platform, outbox);
  const ledger = new LedgerStore(platform, outbox, settings);
  const speaker = new Speaker(platform, settings);
  const host = new SessionHost(platform, navigation);
  const saver = new FileSaver(platform, notifier);
  const records = new Records({ platform, notifier, settings, outbox });
  const starter = new RoundStarter(host, settings, ledger, records);
  const workshop = new WorkshopLink(navigation);
  const base = {
    platform,
    notifier,
    jobs,
    navigation,
    outbox,
    settings,
    ledger,
    speaker,
    host,
    saver,
    starter,
    records,
    workshop,
  };
  const guard = new FirstTryGuard(base);
  const leagues = new Leagues(base);
  const challenges = new Challenges({ ...base, leagues });
  const opener = new RoundOpener({ ...base, guard, challenges });
  const displacements = new DisplacementNotice({ ...base, opener });
  const autosaves = new Autosaves({ ...base, displacements });
  const notes = new RoundNotes({ ...base, autosaves });
  const players = new Players({ ...base, autosaves });
  const playClock = new PlayClock(ledger);
  const results = new Results({ ...base, challenges });
  const sharing = new Sharing({ ...base, results });

  const exporter = new Exporter({ ...base, sharing });
  const commands = new CommandRunner({ ...base, opener, sharing, exporter });

  host.observeEach((session) => autosaves.observe(session));
  host.observeEach((session) => notes.observe(session));
  host.observeEach((session) => results.observe(session));
  host.observeEach((session) => playClock.observe(session));
  host.observeEach((session) => new SpeedMemory(session, settings));
  host.observeEach((session) => new RewindCoach(session, settings));
  host.observeEach((session) => session.echo ?? {});
  host.observeEach((session) => new EchoTempo(session, host));
  host.observeEach((session) => new Encore(session, base));
  host.observeEach((session) => new SoundTrack(session, speaker, settings));
  host.observeEach((session) => ({ draw: () => session.refreshHud() }));
  host.loop.subscribe(new WakeLock(platform, host));
  navigation.store.subscribe(({ screen }, before) => {
    if (navigation.playInFront) return;
    host.interrupt();
    playClock.flush();
    if (before.screen === 'play' && screen !== 'play') autosaves.park();
  });
  return {
    ...base,
    opener,
    autosaves,
    notes,
    results,
    players,
    playClock,
    guard,
    challenges,
    leagues,
    sharing,
    dailyPuzzles: new DailyPuzzles(base),
    exporter,

    commands,
    language: new LanguageSwitch(platform, settings),
    gamepadInUse: createStore(() => false),
  };
}
