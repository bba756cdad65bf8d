import type { Judgement, StudentRow } from "../../check/saved/view.ts";
import { putJudgement } from "./server.ts";

const RETRY_MS = 2000;

/** Saves judgements one at a time, so that an older one never lands on top of a newer one. */
export class Outbox {
  /** Each student's newest judgement, until the server has it. */
  readonly unsaved = restore();
  /** Why the last try failed, for each student whose judgement is to be tried again. */
  readonly failures = new Map<string, string>();
  /** The rows that the server has answered with. */
  readonly rows = new Map<string, StudentRow>();
  onChange = () => {};
  private queue = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  add(key: string, judgement: Judgement): void {
    this.unsaved.set(key, judgement);
    this.changed();
    this.flush();
  }

  /** Takes in a row that was read, since `rps check` may have changed it while the page was open. */
  refresh(row: StudentRow): void {
    this.rows.set(row.key, row);
    this.onChange();
  }

  /** Resolves once everything that is unsaved has been tried. */
  flush(): Promise<void> {
    this.queue = this.queue.then(() => this.sendAll());
    return this.queue;
  }

  /** For a page that is closing, and cannot wait for its turn in the queue. */
  sendAtOnce(): void {
    for (const [key, judgement] of this.unsaved) this.send(key, judgement);
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    for (const [key, judgement] of this.unsaved) await this.send(key, judgement);
    if (this.failures.size > 0) this.retry = setTimeout(() => this.flush(), RETRY_MS);
  }

  private async send(key: string, judgement: Judgement): Promise<void> {
    try {
      this.rows.set(key, await putJudgement(key, judgement));
      this.failures.delete(key);
      // The teacher may have typed more in the meantime.
      if (this.unsaved.get(key) === judgement) this.unsaved.delete(key);
    } catch (error) {
      this.failures.set(key, (error as Error).message);
    }
    this.changed();
  }

  private changed(): void {
    keep(this.unsaved);
    this.onChange();
  }
}

/** Keeps what is unsaved through a reload of this tab. */
function keep(unsaved: Map<string, Judgement>): void {
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify([...unsaved]));
  } catch {
    // Storage may be blocked. The page still warns before it is left with anything unsaved.
  }
}

function restore(): Map<string, Judgement> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]"));
  } catch {
    return new Map();
  }
}
