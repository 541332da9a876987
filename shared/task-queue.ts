/** Runs tasks one at a time, in the order that they were added. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** Runs a task once every earlier one has finished or failed. */
  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Waits for the tasks that have been added so far. */
  async caughtUp(): Promise<void> {
    await this.last;
  }

  /** Waits until no task is left, counting those that are added meanwhile. */
  async drained(): Promise<void> {
    for (let awaited = null; awaited !== this.last;) {
      awaited = this.last;
      await awaited;
    }
  }
}
