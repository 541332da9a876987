import type { PlayerId } from '../../shared/engine/history/identity';
import {
  PLAYER_LIMIT,
  playerNamed,
  without,
  withSettings,
  withTurn,
  type Household,
} from '../../shared/household';
import { isUnnamed } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';
import type { BaseServices } from '../services/base-services';
import type { Autosaves } from './saving/autosaves';
import type { SessionHost } from './session-host';

interface Needs extends Pick<
  BaseServices,
  'platform' | 'notifier' | 'settings' | 'ledger' | 'outbox'
> {
  readonly host: SessionHost;
  readonly autosaves: Autosaves;
}

/** Adds, renames and removes the installation's players, and passes the turn among them. */
export class Players {
  constructor(private readonly needs: Needs) {}

  /** Why a player, or with no id a new one, cannot have a name. Null if they can. */
  objectionTo(name: string, id?: PlayerId): string | null {
    const { players } = this.household;
    if (!id && Object.keys(players).length >= PLAYER_LIMIT) {
      return t('There is room for {limit} players. Remove one first.', { limit: PLAYER_LIMIT });
    }
    const holder = playerNamed(this.household, name);
    return holder && holder !== id ? t('There is a player called {name} already.', { name }) : null;
  }

  /** Gives a player the turn. The round in the window is put aside for whoever was playing it. */
  async switchTo(id: PlayerId): Promise<void> {
    if (id === this.household.playing) return;
    await this.closeRound();
    this.needs.settings.save(withTurn(this.household, id));
  }

  /** Adds a player, whose turn it then is. If whoever is playing has no name yet, it is theirs. */
  add(name: string): Promise<void> {
    const { settings } = this.needs;
    const id = isUnnamed(settings.current.name) ? settings.playerId : crypto.randomUUID();
    this.rename(id, name);
    return this.switchTo(id);
  }

  /** Changes the name that a player's rounds carry from now on. */
  rename(id: PlayerId, name: string): void {
    this.needs.settings.save(withSettings(this.household, id, { name }));
  }

  /** Removes a player. If their files cannot be deleted they stay, and the player is told why. */
  async remove(id: PlayerId): Promise<void> {
    const { platform, notifier, settings, ledger } = this.needs;
    if (id === this.household.playing) await this.closeRound();
    await notifier.attempt(async () => {
      await platform.request('players:forget', id, settings.nameOf(id));
      ledger.drop(ledger.current.whole.entries().filter(({ player }) => player === id));
      settings.save(without(this.household, id));
    });
  }

  private get household(): Household {
    return this.needs.settings.household.getState();
  }

  private async closeRound(): Promise<void> {
    const { host, autosaves, notifier, outbox } = this.needs;
    host.interrupt();
    autosaves.park();
    host.close();
    // What cannot be saved now stays in the outbox, under the name of the player who is leaving.
    await outbox.flush();
    // An offer to undo was made to the player who is leaving.
    for (const message of notifier.store.getState()) {
      if (message.kind === 'note') notifier.dismiss(message);
    }
  }
}
