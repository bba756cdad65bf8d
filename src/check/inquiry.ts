// Plays one program until there is enough evidence for its checks.

import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "./assignment/assignment.ts";
import { isOpenEnded, loosestRules, type Rules } from "./assignment/rules.ts";
import type { Evidence, Ruling } from "./judging/evidence.ts";
import { whyUnplayed } from "./judging/runs.ts";
import { Conversation } from "./playing/conversation.ts";
import { Examiner } from "./playing/examiner.ts";
import { type Controls, scout } from "./playing/scout.ts";
import { Lexicon } from "./reading/lexicon.ts";
import { readRuns } from "./reading/reader.ts";
import type { Run, Turn } from "./reading/turn.ts";
import type { Runner } from "./running/run.ts";

const MAX_BATCHES = 5;

export class Inquiry {
  private readonly rules: Rules | undefined;
  private readonly examiner: Examiner;
  private readonly plain: Run[] = [];
  private probes: Run[] = [];

  private constructor(
    private readonly program: Runner,
    private readonly conversation: Conversation,
    private readonly controls: Controls,
    private readonly opening: Turn,
  ) {
    this.rules = conversation.lexicon.assignment?.rules(numbersGiven(opening));
    this.examiner = new Examiner(conversation, controls, this.rules);
  }

  /** Finds how the program is played, or else why it cannot be. */
  static async open(program: Runner, assignment?: Assignment): Promise<Inquiry | Ruling> {
    const conversation = new Conversation(program, new Lexicon(assignment));
    const search = await scout(conversation);
    conversation.forgive();
    const opening = await conversation.opening();
    const controls = assignment
      ? asAssigned(search.controls, assignment, opening)
      : search.controls;
    if (!controls || !opening.prompt)
      return whyUnplayed(search.runs[0] ?? [opening], Boolean(assignment));
    return new Inquiry(program, conversation, controls, opening);
  }

  get evidence(): Evidence {
    return this.evidenceFrom(this.plain);
  }

  /** Plays batches for as long as more could change one of these rulings. */
  async play(checks: ((evidence: Evidence) => Ruling)[]) {
    for (let batches = 1; ; batches++) {
      this.plain.push(...(await this.examiner.batch(this.program.isSeeded)));
      const { evidence } = this;
      const rulings = checks.map((check) => check(evidence));
      const canGoOn = batches < MAX_BATCHES && !this.conversation.isSpent;
      if (!canGoOn || !rulings.some(({ wantsMore }) => wantsMore)) return { evidence, rulings };
    }
  }

  /** Tries an assignment's keys and bad answers, in place of any that were tried before. */
  async probe(assignment: Assignment): Promise<void> {
    const rules = assignment.rules(numbersGiven(this.opening));
    const examiner = new Examiner(this.conversation, this.controls, rules);
    this.conversation.forgive();
    this.probes = await examiner.probe(assignment, this.opening);
    this.conversation.forgive();
  }

  /** Begins each game in another second, for a program whose clock we cannot set. */
  async *paced({ rules }: Evidence): AsyncGenerator<Evidence> {
    const runs: Run[] = [];
    while (!this.conversation.isSpent) {
      await sleep(1000);
      runs.push(await this.examiner.oneGame(isOpenEnded(rules)));
      yield this.evidenceFrom(runs);
    }
  }

  private evidenceFrom(runs: Run[]): Evidence {
    const { controls } = this;
    const range = controls.game === "numbers" ? controls.range : undefined;
    return {
      ...readRuns(runs, this.probes),
      assignment: this.conversation.lexicon.assignment,
      rules: this.rules ?? loosestRules(range),
      keys: controls.game === "moves" ? controls.keys : [],
      isStated: controls.isStated,
      opening: this.opening,
    };
  }
}

/** The numbers that a program was given before its game, such as how many rounds to play. */
export function numbersGiven({ asides }: Turn): number[] {
  return asides.flatMap(({ typed }) => typed.match(/\d+/g) ?? []).map(Number);
}

/** An assignment sets the range. Its keys are typed if the program has none of its own. */
function asAssigned(found: Controls | undefined, assignment: Assignment, opening: Turn): Controls {
  const rules = assignment.rules(numbersGiven(opening));
  if (rules.game === "numbers") return { game: "numbers", range: rules.range, isStated: true };
  return found ?? { game: "moves", keys: assignment.keys, isStated: false };
}
