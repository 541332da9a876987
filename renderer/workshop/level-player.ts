import type { Content } from '../../shared/engine/history/definition';
import { customModeOf } from '../../shared/levels/custom-modes';
import type { Pack, PackEntry } from '../../shared/levels/pack';
import { viewOf } from '../games/catalogue';
import type { Notifier } from '../services/notifier';
import type { RoundStarter } from '../session/starting/round-starter';
import type { WorkshopLink } from '../session/workshop-link';
import type { EditHistory } from './edit-history';
import { playProof, type Proof, type Proofs } from './proofs';

interface Needs {
  readonly history: EditHistory;
  readonly proofs: Proofs;
  readonly starter: RoundStarter;

  readonly workshop: WorkshopLink;
  readonly notifier: Notifier;
}

/** Starts rounds on the level that is shown. */
export class LevelPlayer {
  constructor(private readonly needs: Needs) {}

  /** Plays the level, alone or against the ghost of its proof. */
  async play(how: 'alone' | 'race' = 'alone'): Promise<void> {
    const { history, proofs, starter, notifier } = this.needs;
    const { pack, entry } = history;
    if (!pack || !entry) return;
    await notifier.attempt(async () => {
      const proof = await proofs.of(pack.kind, entry);
      const line = how === 'race' ? await playProof(pack.kind, entry) : null;
      const content = line?.definition.content ?? [entry.level];
      if (line) starter.race({ id: null, player: proof?.player ?? '', line });
      else
        starter.start(
          viewOf(customModeOf(pack.kind).id),
          {},
          content,
          history.place.editing ? 'test' : undefined,
        );
      this.noteSent(content, proof, !history.place.editing && this.nextIndex() !== -1);
    });
  }

  /** Plays the next level of the pack that can be played. */
  async playNext(): Promise<void> {
    const index = this.nextIndex();
    if (index === -1) return;
    this.needs.history.go({ index });
    await this.play();
  }

  /** Plays the pack as one round, from the level shown to the last, leaving out drafts. */
  playOn(): void {
    const { history, starter } = this.needs;
    const { pack, place } = history;
    if (!pack) return;
    const entries = pack.entries.slice(place.index).filter((entry) => isPlayable(pack, entry));
    if (entries.length === 0) return;
    const content = entries.map(({ level }) => level);
    starter.start(viewOf(customModeOf(pack.kind).id), {}, content);
    this.noteSent(content, null, false);
  }

  private nextIndex(): number {
    const { pack, place } = this.needs.history;
    return (
      pack?.entries.findIndex((entry, at) => at > place.index && isPlayable(pack, entry)) ?? -1
    );
  }

  private noteSent(content: Content, toBeat: Proof | null, hasNext: boolean): void {
    const { workshop, history } = this.needs;
    workshop.sent.setState({ content, toBeat, hasNext, isTest: history.place.editing }, true);
  }
}

/** Whether a level has none of the errors that keep it from being played. */
export function isPlayable({ kind }: Pick<Pack, 'kind'>, { level }: PackEntry): boolean {
  return customModeOf(kind).levels.errors(level).length === 0;
}
