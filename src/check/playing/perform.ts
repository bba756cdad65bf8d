// Plays a scenario on a program, and notes where the program would not follow it.

import { MAX_SEED, type Random } from "../../core/random.ts";
import { isPlay, type Scenario, type Step } from "../assignment/scenario.ts";
import { menuIn, optionsIn, yesAndNoIn } from "../reading/offers.ts";
import { isBroken, printedSince, questionAt, replyAt, type Turn } from "../reading/turn.ts";
import { answerAt, isOwnKey, likestQuestion } from "./choices.ts";
import type { Game } from "./find-game.ts";
import type { State, Wish } from "./questions.ts";
import { type Drawn, orAnyRound, type Steer, steering } from "./steps.ts";

const SEEDS_TRIED = 40;

/** A step as one program took it. Its output is all that came after `before`, up to `turn`. */
export interface Taken {
  step: Step;
  before: Turn | undefined;
  turn: Turn;
  drawn: Drawn;
}

export interface Performance {
  scenario: Scenario;
  /** Shorter than the scenario if the program left it, or broke down. */
  taken: Taken[];
  /** What the program did, where the scenario has it do something else. */
  departure?: { due: State; found: State; turn: Turn } | undefined;
  /** The scenario's answers that did not work, where the program's own did. */
  refused: Turn[];
}

/** Tries one seed after another, until the draws allow the scenario. */
export async function perform(
  game: Game,
  scenario: Scenario,
  random: Random,
  isEitherCase = false,
) {
  for (let tries = 0; tries < SEEDS_TRIED && !game.player.replayer.isSpent; tries++) {
    // A program that draws from another range is played in its own.
    const ranged = tries < SEEDS_TRIED / 2 ? scenario : { ...scenario, range: undefined };
    const performer = await Performer.start(game, ranged, random, isEitherCase);
    if (await performer.finish()) return performer.performance;
  }
  return undefined;
}

/** What can still be played of a scenario that could not be brought about. */
export async function performInPart(game: Game, scenario: Scenario, random: Random) {
  const opening = await game.player.start(random.nextInt(MAX_SEED));
  const exact = steering(game, scenario.range, 0);
  const steer = game.kind === "moves" && scenario.rounds ? orAnyRound(exact, game) : exact;
  const performer = new Performer(game, scenario, steer, false, opening);
  await performer.finish();
  return performer.turn.stop === "out-of-time" ? undefined : performer.performance;
}

export class Performer {
  readonly taken: Taken[];
  private readonly refused: Turn[] = [];
  private departure: Performance["departure"];
  private hasGameEnded = false;

  constructor(
    private readonly game: Game,
    private scenario: Scenario,
    private readonly steer: Steer,
    private readonly isEitherCase: boolean,
    opening: Turn,
  ) {
    this.taken = [{ step: scenario.steps[0] as Step, before: undefined, turn: opening, drawn: {} }];
  }

  static async start(game: Game, scenario: Scenario, random: Random, isEitherCase = false) {
    const opening = await game.player.start(random.nextInt(MAX_SEED));
    const steer = steering(game, scenario.range, random.nextInt(3));
    return new Performer(game, scenario, steer, isEitherCase, opening);
  }

  get turn(): Turn {
    return (this.taken.at(-1) as Taken).turn;
  }

  /** A program that begins another game unasked has still ended this one. */
  async state(): Promise<State> {
    const state = await this.game.questions.stateAt(this.turn);
    return state === "playing" && this.hasGameEnded ? "over" : state;
  }

  get performance(): Performance {
    const { scenario, taken, departure, refused } = this;
    return { scenario, taken, departure, refused };
  }

  /** False if this run's draws do not allow the scenario. */
  async finish(): Promise<boolean> {
    while (this.taken.length < this.scenario.steps.length && this.isGoing) {
      const index = this.taken.length;
      const { steps } = this.scenario;
      if (!(await this.take(steps[index] as Step, steps.slice(index + 1)))) return false;
    }
    if (this.scenario.ends && this.isGoing) await this.end();
    return this.turn.stop !== "out-of-time";
  }

  /** False if this run cannot take the step, through no fault of the program's. */
  async take(step: Step, later: Step[] = []): Promise<boolean> {
    const { action } = step;
    if (action === "again" || action === "stop") return this.wish(step, action, later);
    const valid = [step, ...later].find((each) => each.action !== "bad");
    if (valid?.action === "answer") return this.answer(step, valid);
    if (!(await this.passOwnQuestions())) return false;
    if (!this.isGoing || !(await this.isIn("playing"))) return true;
    return isPlay(action) ? this.play(step, action) : this.typeBad(step);
  }

  /** The turn that last listed the options, since a program may ask again without them. */
  private get asked(): Turn {
    return this.taken.findLast(({ step }) => step.action !== "bad")?.turn ?? this.turn;
  }

  private async typeBad(step: Step): Promise<true> {
    const { game, turn } = this;
    const typed = `${step.typed}`;
    this.add(step, isOwnKey(game, this.asked, typed) ? turn : await game.player.try(turn, typed));
    await game.questions.noteRefusal(turn, this.turn);
    return true;
  }

  private get isGoing(): boolean {
    return !this.departure && ["waiting", "exited"].includes(this.turn.stop);
  }

  private async play(step: Step, wanted: Parameters<Steer>[1]): Promise<boolean> {
    const made = await this.steer(this.turn, wanted);
    if (!made) return false;
    const index = this.taken.length;
    if (made.play !== wanted) {
      const revised = this.scenario.revised?.(index, made.play);
      if (!revised) return false;
      this.scenario = revised;
    }
    this.add(
      made.play === wanted ? step : (this.scenario.steps[index] as Step),
      made.turn,
      made.drawn,
    );
    this.hasGameEnded = made.endsGame;
    return true;
  }

  /**
   * False if we lose our way in them, which is no fault of the program's. After a round or a guess,
   * an offer to stop is left unanswered, since it is a departure.
   */
  private async passOwnQuestions(): Promise<boolean> {
    const { questions } = this.game;
    const { step, before, turn } = this.taken.at(-1) as Taken;
    const last = step.action;
    if ((await this.state()) !== "asking" || last === "bad" || this.hasGameEnded) return true;
    if (isPlay(last) && (await this.offersChoice())) return true;
    // Our answer was refused, and any other might choose the wrong level.
    const isAskedAgain = before && before !== turn && isRepeated(before, turn);
    if (last === "answer" && isAskedAgain) return false;
    this.extend(await questions.pursue(turn, "again"));
    return isPlay(last) || (await this.state()) !== "asking";
  }

  private async offersChoice(): Promise<boolean> {
    const { questions } = this.game;
    const stop = await questions.answerFor(this.turn, "stop");
    return stop !== undefined && stop !== (await questions.answerFor(this.turn, "again"));
  }

  private async wish(step: Step, wish: Wish, later: Step[]): Promise<boolean> {
    const { questions, player } = this.game;
    const { turn } = this;
    const mayQuit = wish === "stop" && (await questions.stateAt(turn)) === "playing";
    if (!mayQuit && !(await this.isIn("asking"))) return true;
    const { taken, refused } = await this.tryKey(step.typed, wish);
    const own = taken ? undefined : await questions.answerFor(turn, wish);
    const next = own === undefined ? taken : await player.type(turn, own);
    if (!next) return mayQuit ? !(await this.isIn("asking")) : this.cannot(wish, refused[0]);
    if (!isBroken(next)) this.refused.push(...refused);
    this.add(step, next);
    if (wish === "stop" && later.length === 0) this.extend(await questions.pursue(this.turn, wish));
    return true;
  }

  /** Types the scenario's own answer, in each case in which it must be taken. */
  private async tryKey(key: string | undefined, wish: Wish) {
    const { questions, player } = this.game;
    const isBoth = key !== undefined && this.isEitherCase && player.isSeeded;
    let taken: Turn | undefined;
    const refused: Turn[] = [];
    for (const typed of new Set(isBoth ? [swapCase(key), key] : key === undefined ? [] : [key])) {
      const next = await player.try(this.turn, typed);
      const crashesOnOwnKey =
        typed === key && isBroken(next) && isOwnKey(this.game, this.turn, typed);
      if (crashesOnOwnKey) return { taken: player.noted(next), refused: [] };
      if (await questions.leadsTo(next, wish, [questions.idOf(this.turn)])) taken = next;
      else refused.push(next);
    }
    return { taken, refused };
  }

  /** A question that offers yes and no, and goes one way whatever is typed, is a departure. */
  private async cannot(wish: Wish, tried: Turn | undefined): Promise<boolean> {
    const { player, questions } = this.game;
    const offered = yesAndNoIn(replyAt(this.turn), player.language)?.[wish === "again" ? 0 : 1];
    const turn = offered ? await player.type(this.turn, offered) : tried;
    if (!turn || turn.stop === "out-of-time") return false;
    const found = await questions.stateAt(turn);
    if (found === "asking" && !offered) return false;
    this.departure = { due: wish === "again" ? "playing" : "over", found, turn };
    return true;
  }

  /** A program may lack this question, or ask its own before it. Bad input goes where the valid answer will. */
  private async answer(step: Step, { question = "", typed: valid = "" }: Step): Promise<boolean> {
    const { questions, player } = this.game;
    const typed = `${step.typed}`;
    const isYesOrNo = player.language.has(typed, "yes", "no");
    const asksYesOrNo = () => yesAndNoIn(replyAt(this.turn), player.language) !== undefined;
    if (!isYesOrNo && asksYesOrNo() && (await this.state()) === "asking") {
      const onward = await questions.answerFor(this.turn, "again");
      this.extend(await player.type(this.turn, onward ?? ""));
    }
    this.extend(await likestQuestion(this.game, this.turn, question, valid));
    const isAsked = (await this.state()) === "asking" && (!isYesOrNo || asksYesOrNo());
    if (isAsked) return step.action === "answer" ? this.choose(step, typed) : this.typeBad(step);
    this.add(step, this.turn);
    return true;
  }

  /** Types the program's own answer for the scenario's. False if it seems to have none. */
  private async choose(step: Step, typed: string): Promise<boolean> {
    const { player } = this.game;
    const { turn, asked } = this;
    const own = await answerAt(player, asked, typed, step.question ?? "");
    const theirs = await player.try(turn, typed);
    const ours = own === undefined || own === typed ? theirs : await player.try(turn, own);
    if (ours.output !== theirs.output) this.refused.push(theirs);
    this.add(step, own === undefined ? ours : player.noted(ours));
    const hasOptions = optionsIn(replyAt(asked), player.language).length > 0;
    const isFreeAnswer = step.question === undefined && ours.stop === "waiting";
    return own !== undefined || !hasOptions || isFreeAnswer;
  }

  /** To offer another game is no fault, so the offer is declined. */
  private async end(): Promise<void> {
    const { questions } = this.game;
    if ((await questions.stateAt(this.turn)) === "asking")
      this.extend(await questions.pursue(this.turn, "stop"));
    const found = await questions.stateAt(this.turn);
    if (found === "playing" || (found === "asking" && this.beginsAgain))
      this.departure = { due: "over", found, turn: this.turn };
  }

  /** It asks one of the scenario's opening questions again, and has shown no way to stop. */
  private get beginsAgain(): boolean {
    const { questions, player } = this.game;
    const isSame = ({ step, before }: Taken) =>
      step.action === "answer" && before && questions.idOf(before) === questions.idOf(this.turn);
    const text = printedSince(undefined, this.turn);
    return this.taken.some(isSame) && !player.language.has(text, "quit");
  }

  private async isIn(due: State): Promise<boolean> {
    const found =
      due === "playing" ? await this.state() : await this.game.questions.stateAt(this.turn);
    if (found !== due) this.departure = { due, found, turn: this.turn };
    return found === due;
  }

  private add(step: Step, turn: Turn, drawn: Drawn = {}): void {
    this.taken.push({ step, before: this.turn, turn, drawn });
    this.hasGameEnded = false;
  }

  private extend(turn: Turn): void {
    (this.taken.at(-1) as Taken).turn = turn;
  }
}

/** Two questions may share a prompt, but then the second has a menu of its own. */
function isRepeated(question: Turn, next: Turn): boolean {
  const [first, second] = [question, next].map((turn) => `${[...menuIn(replyAt(turn))]}`);
  return questionAt(question) === questionAt(next) && (second === "" || second === first);
}

export function swapCase(key: string): string {
  return key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase();
}
