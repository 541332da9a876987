import { createContext, use } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Settings } from '../../shared/settings';
import type { CommandRunner } from '../commands/command-runner';
import type { Exporter } from '../export/exporter';
import type { BaseServices } from '../services/base-services';
import type { Autosaves } from '../session/autosaves';
import type { Challenges } from '../session/challenges';
import type { FileSaver } from '../session/file-saver';
import type { LevelClears } from '../session/level-clears';
import type { PlayClock } from '../session/play-clock';
import type { Players } from '../session/players';
import type { Records } from '../session/records';
import type { RoundKeeper } from '../session/round-keeper';
import type { RoundOpener } from '../session/round-opener';
import type { RoundStarter } from '../session/round-starter';
import type { ScoreSubmitter } from '../session/score-submitter';
import type { Session } from '../session/session';
import type { SessionHost } from '../session/session-host';
import type { Sharing } from '../session/sharing';
import type { TryKeeper } from '../session/try-keeper';
import type { WorkshopLink } from '../session/workshop-link';
import type { Speaker } from '../sound/speaker';

/** Everything that the root builds. */
export interface Services extends BaseServices {
  readonly speaker: Speaker;
  readonly host: SessionHost;
  readonly saver: FileSaver;
  readonly starter: RoundStarter;
  readonly opener: RoundOpener;
  readonly autosaves: Autosaves;
  readonly records: Records;
  readonly keeper: RoundKeeper;
  readonly players: Players;
  readonly playClock: PlayClock;
  readonly submitter: ScoreSubmitter;
  readonly tries: TryKeeper;
  readonly challenges: Challenges;
  readonly sharing: Sharing;
  readonly exporter: Exporter;
  readonly workshop: WorkshopLink;
  readonly clears: LevelClears;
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

/** The round in the window, if there is one. */
export function useOpenSession(): Session | null {
  return useStore(useServices().host.store, ({ session }) => session);
}
