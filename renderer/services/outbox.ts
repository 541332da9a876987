import { messageOf } from '../../shared/refusal';
import { TaskQueue } from '../../shared/task-queue';
import { t } from '../../shared/text/translate';
import type { Message, Notifier } from './notifier';

const RETRY_MILLISECONDS = 5000;

/** Something to be saved. It holds all its facts, and doing it twice is the same as once. */
export interface Write {
  readonly run: () => Promise<unknown>;
  /** A write takes the place of any that is still waiting under the same key. */
  readonly key?: unknown;
  /** A write that fails holds back the later ones of its series. All others go on without it. */
  readonly series?: string;
  /** What the player can do instead, for as long as it fails. */
  readonly alternative?: Message['action'];
}

/** Makes every write that the app does unasked, in order. What fails is kept, told and tried again. */
export class Outbox {
  private readonly waiting = new Map<unknown, Write>();
  private readonly passes = new TaskQueue();
  private problem: Message | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly notifier: Notifier) {}

  /** Adds a write, after all the others. */
  post(write: Write): void {
    const key = write.key ?? write;
    this.waiting.delete(key);
    this.waiting.set(key, write);
    void this.flush();
  }

  /** Tries all that is waiting. Gives null if nothing is left unsaved, and otherwise the cause. */
  flush(): Promise<string | null> {
    return this.passes.add(() => this.tryAll());
  }

  private async tryAll(): Promise<string | null> {
    let cause: string | null = null;
    const stalled = new Set<string>();
    // A map's iterator also comes to the writes that are posted meanwhile.
    for (const [key, write] of this.waiting) {
      if (write.series && stalled.has(write.series)) continue;
      try {
        await write.run();
        if (this.waiting.get(key) === write) this.waiting.delete(key);
      } catch (error) {
        cause ??= messageOf(error);
        if (write.series) stalled.add(write.series);
      }
    }
    clearTimeout(this.timer);
    if (cause !== null) this.timer = setTimeout(() => void this.flush(), RETRY_MILLISECONDS);
    this.report(cause);
    return cause;
  }

  // A cause is told once, so a player who has dismissed it can play on in peace.
  private report(cause: string | null): void {
    const text = cause && `${cause} ${t('The app keeps trying.')}`;
    const action = [...this.waiting.values()].findLast((write) => write.alternative)?.alternative;
    if (text === this.problem?.text && action === this.problem.action) return;
    if (this.problem) this.notifier.dismiss(this.problem);
    this.problem = text === null ? null : { kind: 'problem', text, action };
    if (this.problem) this.notifier.tell(this.problem);
  }
}
