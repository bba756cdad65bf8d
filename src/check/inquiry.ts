// Plays one program until there is enough evidence for its checks.

import { setTimeout as sleep } from "node:timers/promises";
import { tidy } from "../core/answers.ts";
import type { Assignment } from "./assignment/assignment.ts";
import { ENDLESS, isOpenEnded, type Rules } from "./assignment/rules.ts";
import type { Evidence } from "./judging/evidence.ts";
import { describeRules, rulesKept } from "./judging/observed.ts";
import { Conversation } from "./playing/conversation.ts";
import { casesOf, Examiner, keysToProbe } from "./playing/examiner.ts";
import { type Controls, Scout } from "./playing/scout.ts";
import { offersIn } from "./reading/english/keys.ts";
import { Lexicon } from "./reading/lexicon.ts";
import { readRuns } from "./reading/reader.ts";
import type { Run, Turn } from "./reading/turn.ts";
import type { Startable } from "./running/run.ts";

const MAX_BATCHES = 5;

/** The numbers that a program was given before its game, such as how many rounds to play. */
export function numbersAsked({ asides }: Turn): number[] {
  return asides.flatMap(({ typed }) => typed.match(/\d+/g) ?? []).map(Number);
}

export class Inquiry {
  private readonly examiner: Examiner;
  private readonly plain: Run[] = [];
  private probes: Run[] = [];

  private constructor(
    private readonly program: Startable,
    private readonly conversation: Conversation,
    private readonly controls: Controls,
    readonly opening: Turn,
    private readonly assigned: Rules | undefined,
  ) {
    this.examiner = new Examiner(conversation, controls, assigned);
  }

  /** Finds the program's keys. If there are none to find, returns the run that shows why. */
  static async open(program: Startable, assignment?: Assignment): Promise<Inquiry | Run> {
    const conversation = new Conversation(program, new Lexicon(assignment));
    const scout = new Scout(conversation);
    const found = await scout.find();
    conversation.forgive();
    const [opening] = (await conversation.play(() => undefined)) as [Turn];
    if (!opening.prompt) return [opening];
    const rules = assignment?.rules(numbersAsked(opening));
    let controls = found;
    if (rules?.game === "numbers")
      controls = { game: "numbers", range: rules.range, isStated: true };
    else if (assignment) controls ??= { game: "moves", keys: assignment.keys, isStated: false };
    return controls
      ? new Inquiry(program, conversation, controls, opening, rules)
      : (scout.firstTry ?? [opening]);
  }

  get evidence(): Evidence {
    return this.evidenceFrom(this.plain);
  }

  /** What was found, in a line. */
  describe({ plain }: Evidence): string {
    const { controls } = this;
    const kept = rulesKept(plain, controls.game === "numbers" ? controls.range : undefined);
    const game = kept
      ? describeRules(kept)
      : `${controls.game === "moves" ? "rock-paper-scissors" : "guess"}, by rules of its own`;
    return controls.game === "moves" ? `${game}; keys ${controls.keys.join(", ")}` : game;
  }

  /** Plays batches for as long as more could change something. */
  async play(wantsMore: (evidence: Evidence) => boolean): Promise<Evidence> {
    for (let batches = 1; ; batches++) {
      this.plain.push(...(await this.examiner.batch(this.program.isHosted)));
      const { evidence } = this;
      if (batches === MAX_BATCHES || this.conversation.isSpent || !wantsMore(evidence))
        return evidence;
    }
  }

  /** Tries an assignment's keys and bad answers, less any that the program offers for more. */
  async probe(assignment: Assignment): Promise<void> {
    const rules = assignment.rules(numbersAsked(this.opening));
    const offered = [
      ...offersIn(this.opening.screen)
        .filter(({ label }) => /quit|exit|stop|end/.test(label))
        .map(({ key }) => key),
      ...(this.controls.game === "moves" ? this.controls.keys : []),
    ];
    const bad = assignment.badKeys(rules).filter((key) => !offered.map(tidy).includes(tidy(key)));
    const examiner = new Examiner(this.conversation, this.controls, rules);
    this.probes = [];
    this.conversation.forgive();
    for (const kind of ["yes", "no"] as const) {
      const isAsked = rules.asksAgain || (kind === "no" && isOpenEnded(rules));
      for (const text of isAsked ? casesOf(assignment.text(`${kind}-key`), assignment) : []) {
        this.probes.push(await examiner.probeKey(kind, text));
      }
    }
    this.probes.push(...(await examiner.probe(bad, keysToProbe(assignment, rules))));
    this.conversation.forgive();
  }

  /** Begins each game in another second, for a program that may be seeded by a clock that we cannot set. */
  async *paced({ rules }: Evidence): AsyncGenerator<Evidence> {
    const runs: Run[] = [];
    while (!this.conversation.isSpent) {
      await sleep(1000);
      runs.push(await this.examiner.oneGame(isOpenEnded(rules)));
      yield this.evidenceFrom(runs);
    }
  }

  private evidenceFrom(runs: Run[]): Evidence {
    const { controls, conversation } = this;
    const [plain, probes] = readRuns(runs, this.probes);
    const rules =
      this.assigned ??
      (controls.game === "moves"
        ? ENDLESS
        : { game: "numbers", range: controls.range, limit: Infinity, asksAgain: false });
    const keys = controls.game === "moves" ? controls.keys : [];
    return {
      assignment: conversation.lexicon.assignment,
      rules,
      keys,
      isStated: controls.isStated,
      plain,
      probes,
    };
  }
}
