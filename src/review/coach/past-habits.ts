// The habits that a player has stopped, and when each was held.

import type { Account } from "./causes.ts";
import { loopName } from "./changes.ts";
import { describeHabit, type Habit, type Span } from "./findings.ts";

/** Of each situation, so that memory stays flat. */
const SPANS_KEPT = 5;

export interface PastHabit {
  habit: Habit;
  /** The same for a habit that comes back. */
  identity: string;
}

export function pastHabit(account: Account): PastHabit {
  const habit = describeHabit(account);
  return { habit, identity: identityOf(account, habit) };
}

export class PastHabits {
  /** The latest in each situation. */
  private readonly latest = new Map<string, PastHabit>();

  add({ habit, identity }: PastHabit): void {
    this.latest.set(habit.situation, { habit: this.withEarlier(habit), identity });
  }

  /** The present habits, and then those that have stopped and not come back. */
  listAfter(accounts: Account[], now: number): Habit[] {
    const present = accounts.map((account) => this.withEarlier(describeHabit(account, now)));
    const identities = accounts.map((account, i) => identityOf(account, present[i] as Habit));
    const stopped = [...this.latest.values()]
      .filter(({ identity }) => !identities.includes(identity))
      .map(({ habit }) => habit);
    return [...present, ...stopped];
  }

  private withEarlier(habit: Habit): Habit {
    const old = this.latest.get(habit.situation)?.habit;
    if (!old) return habit;
    const spans: Span[] = [...old.earlier, { from: old.from, to: old.to, strength: old.strength }];
    const earlier = spans.filter(({ from }) => from < habit.from).slice(-SPANS_KEPT);
    return { ...habit, earlier };
  }
}

/** Tells apart two loops of one length, and always playing a move from never playing it. */
function identityOf([{ lap }]: Account, { situation, deed, count, of }: Habit): string {
  return [situation, deed, count > of / 3, loopName(lap)].join();
}
