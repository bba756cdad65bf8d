// What a program is asking for, and the answers that are worth trying, the likeliest first.

import { simplify } from "../../assignment/template.ts";
import { keysOffered, type Offer, offersIn } from "./keys.ts";
import { MOVE, OUR_NAME, words } from "./words.ts";

export interface Asked {
  /** A move or a guess, whether to play on, or something else, such as a name. */
  kind: "move" | "again" | "aside";
  /** What to type to go on, and to stop. */
  go: string[];
  stop: string[];
  /** The words say what it is. Otherwise it is taken for a move, as most prompts are. */
  isClear: boolean;
}

const GOES_ON = words("y|yes|yeah|play|start|again|continue|easy|computer|single|new|restart");
const GOES_ELSEWHERE = /rule|how to|computer vs|exit|quit/;
const STOPS = words("n|no|q|quit|exit|stop|end|leave|done");
const YES = ["y", "yes", "Y", "Yes", "YES", "1", "true", ""];
const NO = ["n", "no", "N", "No", "NO", "0", "2", "q", "quit", "exit", "false"];

const YES_OR_NO = words("y (?:or )?n|yes (?:or )?no|y es (?:or )?n o|y for yes");
const AGAIN = words(
  "(?:play|try|go)(?: it)? (?:again|more)|another (?:round|game|go|match|one)|one more",
  "replay|rematch|restart|continue|keep (?:playing|going)|ready(?: to \\w+)?$|you ready",
  "(?:want|wish|like) to (?:play|quit|exit|stop|start)|wanna play",
);
const WISH = /(?:want|wish|like|ready) to/;
const WISH_TO_STOP = /\bto (?:quit|exit|stop)\W*(?:the game\W*)?(?:\?|y\b|yes\b)/i;
const PAUSE = words("(?:press|hit) (?:the |a )?(?:enter|return|any ?key|any button|key|space)");
const ALL_MOVES = words(`${MOVE}\\b.*\\b${MOVE}\\b.*\\b${MOVE}`, "r (?:or )?p (?:or )?s");
const CHOOSE = words("move|guess|choice|choose|pick|select|weapon|hand|turn|throw");
const MENU_LINE = /^\W*(?:(?:press|enter|type) )?['"]?(?:\d|[a-z])\b(?!')|[(:=] ?\w\)?\W*$/i;

const LENGTH = words(
  "how many|(?:number|no|total|amount) (?:of )?(?:rounds|games|matches|wins|turns|times)",
  "best of$|rounds$|(?:target|max\\w*|winning)(?: \\w+)? (?:score|points)",
);
const BOUND = "(?:of )?(?:the )?(?:bound|limit|range|value|number)";
const LOWEST = words(`(?:(?<!a )lower|lowest|start\\w*|min\\w*|smallest) ${BOUND}|min(?:imum)?$`);
const HIGHEST = words(
  `(?:upper|highest|end\\w*|max\\w*|largest|top) ${BOUND}|max(?:imum)?$`,
  "^(?:enter )?(?:a |the )?(?:level|range)$",
);

/** What we give for the top of a range. */
export const OUR_MAX = 20;

/** No program has 7 rounds or a range of 20 of its own, so one that ignores our answer shows. */
const ASIDES: [RegExp, answers: string[]][] = [
  [words("(?:user ?|nick ?)?name|call you|who are you"), [OUR_NAME]],
  [words("how many players|number of players|bet|wager|seed"), ["1"]],
  [LENGTH, ["7", "3", "5", "1"]],
  [LOWEST, ["1"]],
  [HIGHEST, [`${OUR_MAX}`, `1 ${OUR_MAX}`, "1"]],
  [words("level|difficulty|mode|age"), ["1", "easy", "Easy", "e", `${OUR_MAX}`]],
];

/** `lines` are the last that it printed, since its last result or hint. */
export function askedIn(lines: string[]): Asked {
  const [last = "", above = ""] = lines.toReversed();
  const menuStart = lines.findLastIndex((line) => line !== last && !MENU_LINE.test(line)) + 1;
  const menu = lines.slice(menuStart);
  const heading = lines[menuStart - 1] ?? "";
  const offers = offersIn([heading, ...menu].join("\n"));
  const stop = keysToStop(offersIn(lines.join("\n")));
  const move: Asked = { kind: "move", go: [], stop, isClear: true };
  const by = (line: string) => askedBy(line, offers, move);

  const byKeys = keysOffered(menu.join("\n")).length > 0 ? move : undefined;
  const byMenu = menu.length > 1 ? (by(heading) ?? menuOf(offers)) : undefined;
  // A question may stand on the line above a bare "Your choice:".
  const byAbove = /[?:)]\s*$/.test(above) ? by(above) : undefined;
  const asked = by(last) ?? byKeys ?? byMenu ?? byAbove ?? menuOf(offersIn(last));
  return asked ?? { ...move, isClear: CHOOSE.test(simplify(last)) };
}

/** By the line's last sentence that says anything. */
function askedBy(line: string, offers: Offer[], move: Asked): Asked | undefined {
  for (const sentence of line.split(/(?<=[a-z]{2}[.!?]) /i).toReversed()) {
    const clause = simplify(sentence);
    if (YES_OR_NO.test(clause)) return yesOrNo(offers, line);
    if (isPause(clause)) return pause(offers);
    if (ALL_MOVES.test(clause) && !/(?:want|wish|like|ready) to play/.test(clause)) return move;
    if (asksToGoOn(sentence)) return yesOrNo(offers, line);
    const aside = asideIn(clause, offers);
    if (aside) return aside;
  }
  return undefined;
}

/** Unlike "Type rock, paper or scissors and press Enter". */
function isPause(clause: string): boolean {
  return PAUSE.test(clause) && (!ALL_MOVES.test(clause) || /to (?:play|start|begin)/.test(clause));
}

function pause(offers: Offer[]): Asked {
  const stop = keysToStop(offers);
  return { kind: stop.length > 0 ? "again" : "aside", go: ["", "y"], stop, isClear: true };
}

/** Unlike "Try again:", "Let's play again!" and "How many rounds do you want to play?" */
function asksToGoOn(sentence: string): boolean {
  const clause = simplify(sentence);
  const isRetry = /try again|guess/.test(clause) && !WISH.test(clause);
  const isOpenQuestion = /\b(?:how many|what|which)\b/.test(clause);
  return AGAIN.test(clause) && !isRetry && !isOpenQuestion && !/!\s*$|^lets/.test(sentence);
}

function asideIn(clause: string, offers: Offer[]): Asked | undefined {
  const asksForGuess = /(?<!how many.*)guess(?! the)/.test(clause);
  const [, answers] = ASIDES.find(([pattern]) => pattern.test(clause)) ?? [];
  if (asksForGuess || !answers) return undefined;
  const go = [...keysToGoOn(offers), ...answers, ...offers.map(({ key }) => key)];
  return { kind: "aside", go, stop: [], isClear: true };
}

/** A menu in which one choice leads to the game. */
function menuOf(offers: Offer[]): Asked | undefined {
  const isLabelled = ({ key, label }: Offer) => key.toLowerCase() !== label || label === "easy";
  return keysToGoOn(offers.filter(isLabelled)).length > 0 ? yesOrNo(offers, "") : undefined;
}

export function yesOrNo(offers: Offer[], line: string): Asked {
  const stops = keysToStop(offers);
  const others = offers.map(({ key }) => key).filter((key) => !stops.includes(key));
  const yes = [...keysToGoOn(offers), ...YES, ...others];
  const no = [...stops, ...NO];
  const yesStops = WISH_TO_STOP.test(line) && !/again|continue/i.test(line);
  return { kind: "again", go: yesStops ? no : yes, stop: yesStops ? yes : no, isClear: true };
}

function keysToGoOn(offers: Offer[]): string[] {
  const goesOn = ({ label }: Offer) => GOES_ON.test(label) && !GOES_ELSEWHERE.test(label);
  return offers.filter(goesOn).map(({ key }) => key);
}

export function keysToStop(offers: Offer[]): string[] {
  return offers.filter(({ label }) => STOPS.test(label)).map(({ key }) => key);
}

/** Such as "Press Enter to exit", which keeps a window open. */
export function isClosingPause(line: string): boolean {
  return PAUSE.test(simplify(line));
}
