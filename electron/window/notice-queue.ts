import type { Notices } from '../../shared/calls/bridge';

type Deliver = (notice: keyof Notices, payload: unknown) => void;

/** Holds notices back while no page listens: before it has started, and after a crash. */
export class NoticeQueue {
  private waiting: Parameters<Deliver>[] = [];
  private flowing = false;

  constructor(private readonly deliver: Deliver) {}

  /** Whether a page listens. */
  get isOpen(): boolean {
    return this.flowing;
  }

  /** Tells the page something, now or as soon as it listens. */
  send<Notice extends keyof Notices>(notice: Notice, payload: Notices[Notice]): void {
    if (this.flowing) this.deliver(notice, payload);
    else this.waiting.push([notice, payload]);
  }

  /** Delivers what has waited, in order, and everything from now on. */
  open(): void {
    this.flowing = true;
    for (const notice of this.waiting.splice(0)) this.deliver(...notice);
  }

  /** Holds notices back again. */
  hold(): void {
    this.flowing = false;
  }
}
