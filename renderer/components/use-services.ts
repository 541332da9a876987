import { createContext, use } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Settings } from '../../shared/settings';
import type { PlayerLedger } from '../../shared/store/ledger/player-ledger';
import type { CommandRunner } from '../commands/command-runner';
import type { Exporter } from '../export/exporter';
import type { BaseServices } from '../services/base-services';
import type { LanguageSwitch } from '../services/language';
import type { Challenges } from '../session/challenges/challenges';
import type { DailyPuzzles } from '../session/challenges/daily-puzzles';
import type { Leagues } from '../session/challenges/leagues';
import type { Sharing } from '../session/challenges/sharing';
import type { Players } from '../session/players';
import type { PlayClock } from '../session/results/play-clock';
import type { Records } from '../session/results/records';
import type { Results } from '../session/results/results';
import type { Autosaves } from '../session/saving/autosaves';
import type { FileSaver } from '../session/saving/file-saver';
import type { RoundNotes } from '../session/saving/round-notes';
import type { Session } from '../session/session';
import type { SessionHost } from '../session/session-host';
import type { FirstTryGuard } from '../session/starting/first-try-guard';
import type { RoundOpener } from '../session/starting/round-opener';
import type { RoundStarter } from '../session/starting/round-starter';
import type { WorkshopLink } from '../session/workshop-link';
import type { Speaker } from '../sound/speaker';

/** Everything that the root builds. */
export interface Services extends BaseServices {
  readonly language: LanguageSwitch;
  readonly speaker: Speaker;
  readonly host: SessionHost;
  readonly saver: FileSaver;
  readonly starter: RoundStarter;
  readonly opener: RoundOpener;
  readonly autosaves: Autosaves;
  readonly records: Records;
  readonly notes: RoundNotes;
  readonly players: Players;
  readonly playClock: PlayClock;
  readonly results: Results;
  readonly guard: FirstTryGuard;
  readonly challenges: Challenges;
  readonly leagues: Leagues;
  readonly sharing: Sharing;
  readonly dailyPuzzles: DailyPuzzles;
  readonly exporter: Exporter;
  readonly workshop: WorkshopLink;

  readonly commands: CommandRunner;
  /** Whether a gamepad was used more lately than a key or a pointer. Hints and the focus ring follow it. */
  readonly gamepadInUse: StoreApi<boolean>;
}

/** The one context, which the root provides. */
export const ServicesContext = createContext<Services | null>(null);

/** The services, for a component. */
export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('A component was rendered outside the root.');
  return services;
}

/** A part of the settings. */
export function useSettings<Part>(select: (settings: Settings) => Part): Part {
  return useStore(useServices().settings.store, select);
}

/** The stars, bests and tries of whoever is playing. */
export function useLedger(): PlayerLedger {
  return useStore(useServices().ledger.store);
}

/** The round in the window, if there is one. */
export function useOpenSession(): Session | null {
  return useStore(useServices().host.store, ({ session }) => session);
}
