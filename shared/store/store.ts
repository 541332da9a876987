import { countsForTopTen, countsOnTable } from '../engine/history/fairness';
import type { PlayerId } from '../engine/history/identity';
import { findGame } from '../games/registry';
import type { Replay } from '../replay/replay';
import { replayPath } from './data-layout';
import type { FileHandle } from './file-handle';
import type { Files } from './files';
import { replayOf, type EntryKey } from './ledger/entry';
import { LedgerFolder } from './ledger/ledger-folder';
import { PackFolder } from './packs/pack-folder';
import { AutosaveStore } from './replays/autosave-store';
import { ReplayFiles } from './replays/replay-files';
import { ReplayLibrary } from './replays/replay-library';
import { endingName, replayName } from './replays/replay-names';
import { Leaderboards } from './scores/leaderboards';
import { ScoreFile } from './scores/score-file';
import { ScoreStore, type Placing } from './scores/score-store';
import { ChallengeTables } from './tables/challenge-tables';
import { heapOnDisk } from './tables/heap-on-disk';
import { Intake, type IntakeStep } from './tables/intake';

/** All that players did, on one disk: replays, the ledger, the scores, and the Workshop's packs. */
export class Store {
  readonly replays = new ReplayFiles(this.files);
  readonly ledger = new LedgerFolder(this.files);
  readonly scoreFile = new ScoreFile(this.files);
  readonly library = new ReplayLibrary(this.files.disk, this.replays, this.ledger, this.scoreFile);
  readonly autosaves = new AutosaveStore(this.replays, this.ledger, this.library);
  readonly boards = new Leaderboards(this.files.disk, this.scoreFile, this.replays);
  readonly scores = new ScoreStore(
    this.scoreFile,
    this.boards,
    this.replays,
    this.ledger,
    this.library,
  );
  readonly tables = new ChallengeTables(this.replays, this.ledger, this.library);
  readonly packs = new PackFolder(this.files);
  private running: { readonly job: number; readonly intake: Intake } | null = null;

  /** Only one of its methods may run at a time. */
  constructor(readonly files: Files) {}

  /** Puts an ending wherever it counts, and gives its place in the top 10. Doing it twice is harmless. */
  async finish(ending: Replay, date: string): Promise<Placing | null> {
    if (countsOnTable(ending)) await this.tables.enter(ending);
    const hasBoards = findGame(ending.definition.id)?.scored;
    return hasBoards && countsForTopTen(ending) ? this.scores.enter(ending, date) : null;
  }

  /** Ranks some more of a heap of files. It goes on where the last call with that job left off. */
  async takeIn(picked: readonly FileHandle[], job: number): Promise<IntakeStep> {
    const { files, tables, running } = this;
    const intake =
      running?.job === job
        ? running.intake
        : new Intake(
            await heapOnDisk(files.disk, picked),
            await tables.challenges(),
            files,
            tables,
          );
    const step = await intake.next();
    this.running = step.share === null ? null : { job, intake };
    return step;
  }

  /** Keeps a round as the replay of its player's record, unless they have one as good. */
  async keepRecord(key: Omit<EntryKey, 'kind'>, best: number, round: Replay): Promise<void> {
    const held = await this.ledger.get({ ...key, kind: 'records' });
    if (held && held.best >= best) return;
    const file = replayName(round, JSON.stringify([endingName(round), key.subject]));
    await this.replays.write(replayPath(file), round);
    await this.ledger.merge([{ ...key, kind: 'records', value: { best, file } }]);
    if (held) await this.library.release([held.file]);
  }

  /** Deletes what was only a player's. Their `name` stays on the challenges' tables. */
  async forget(player: PlayerId, name: string): Promise<void> {
    await this.tables.sign(player, name);
    const theirs = (await this.ledger.read()).entries().filter((entry) => entry.player === player);
    await this.ledger.delete(theirs);
    await this.library.release(theirs.flatMap((entry) => replayOf(entry) ?? []));
  }

  /** Clears up after a crash or damage, and says what was lost. */
  async repair(): Promise<string[]> {
    const warnings = await this.ledger.repair();
    await this.scores.enterPending();
    return warnings;
  }
}
