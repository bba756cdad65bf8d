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
const STOPS = words("n|no|q|quit|exit|stop|end|leave|done");
const YES = ["y", "yes", "Y", "Yes", "YES", "1", "true", ""];
const NO = ["n", "no", "N", "No", "NO", "0", "2", "q", "quit", "exit", "false"];

const YES_OR_NO = words("y (?:or )?n|yes (?:or )?no|y es (?:or )?n o|y for yes");
const AGAIN = words(
  "(?:play|try|go)(?: it)? (?:again|more)|another (?:round|game|go|match|one)|one more|replay|rematch|restart|continue|keep (?:playing|going)",
  "(?:want|wish|like) to (?:play|quit|exit|stop|start)|wanna play|ready",
);
const PAUSE = words("(?:press|hit) (?:the |a )?(?:enter|return|any ?key|any button|key|space)");
const ALL_MOVES = new RegExp(
  `\\b${MOVE}\\b.*\\b${MOVE}\\b.*\\b${MOVE}\\b|\\br (?:or )?p (?:or )?s\\b`,
);
const CHOOSE = words("move|guess|choice|choose|pick|select|weapon|hand|turn|throw");

/** Numbers that no program would have of its own, so that one that ignores them shows. */
const ASIDES: [RegExp, string[]][] = [
  [words("(?:user ?|nick ?)?name|call you|who are you"), [OUR_NAME]],
  [words("how many players|number of players|bet|wager"), ["1"]],
  [
    words(
      "how many|(?:number|no|total|amount) (?:of )?(?:rounds|games|matches|wins|turns|times)|best of$|rounds$|(?:target|max\\w*|winning)(?: \\w+)? (?:score|points)",
    ),
    ["7", "3", "5", "1"],
  ],
  [
    words(
      "(?:lower|lowest|start\\w*|min\\w*|smallest) (?:bound|limit|range|value|number)|min(?:imum)?$",
    ),
    ["1"],
  ],
  [
    words(
      "(?:upper|highest|end\\w*|max\\w*|largest|top) (?:of )?(?:bound|limit|range|value|number)|max(?:imum)?$|^(?:enter )?(?:a |the )?(?:level|range)$",
    ),
    ["20", "1 20", "1"],
  ],
  [words("level|difficulty|mode|age"), ["1", "easy", "Easy", "e", "20"]],
];

/** `lines` are the last that it printed, since its last result or hint. */
export function askedIn(lines: string[]): Asked {
  const text = lines.join("\n");
  const [last = "", above = ""] = lines.toReversed();
  const menu = lines.slice(lines.findLastIndex((line) => !isMenuLine(line) && line !== last) + 1);
  const heading = lines.at(-menu.length - 1) ?? "";
  const offers = offersIn([heading, ...menu].join("\n"));
  const move: Asked = { kind: "move", go: [], stop: keysFor(STOPS, offersIn(text)), isClear: true };
  const byLast = askedBy(last, offers, move);
  if (byLast) return byLast;
  if (keysOffered(menu.join("\n")).length > 0) return move;
  const byMenu = menu.length > 1 && (askedBy(heading, offers, move) ?? menuOf(offers));
  // A question may stand on the line above a bare "Your choice:".
  const byAbove = /[?:)]\s*$/.test(above) && askedBy(above, offers, move);
  const isChoice = CHOOSE.test(simplify(last));
  return byMenu || byAbove || menuOf(offersIn(last)) || { ...move, isClear: isChoice };
}

function isMenuLine(line: string): boolean {
  return /^\W*(?:(?:press|enter|type) )?['"]?(?:\d|[a-z])\b(?!')|[(:=] ?\w\)?\W*$/i.test(line);
}

/** By its last sentence that says anything. */
function askedBy(line: string, offers: Offer[], move: Asked): Asked | undefined {
  for (const sentence of line.split(/(?<=[a-z]{2}[.!?]) /i).toReversed()) {
    const clause = simplify(sentence);
    const hasMoves = ALL_MOVES.test(clause);
    if (YES_OR_NO.test(clause)) return yesOrNo(offers, line);
    if (PAUSE.test(clause) && (!hasMoves || /to (?:play|start|begin)/.test(clause))) {
      const stop = keysFor(STOPS, offers);
      return { kind: stop.length > 0 ? "again" : "aside", go: ["", "y"], stop, isClear: true };
    }
    const isRetry = /try again|guess/.test(clause) && !/want|like|wish/.test(clause);
    if (hasMoves && !/(?:want|wish|like|ready) to play/.test(clause)) return move;
    if (AGAIN.test(clause) && !isRetry && !/!\s*$|^lets/.test(sentence))
      return yesOrNo(offers, line);
    const answers =
      !/guess(?! the)/.test(clause.split("how many")[0] ?? "") &&
      ASIDES.find(([pattern]) => pattern.test(clause))?.[1];
    if (answers)
      return {
        kind: "aside",
        go: [...keysFor(GOES_ON, offers), ...answers, ...offers.map(({ key }) => key)],
        stop: [],
        isClear: true,
      };
  }
  return undefined;
}

function menuOf(offers: Offer[]): Asked | undefined {
  const labelled = offers.filter(
    ({ key, label }) => key.toLowerCase() !== label || /easy/.test(label),
  );
  return keysFor(GOES_ON, labelled).length > 0 ? yesOrNo(offers, "") : undefined;
}

export function yesOrNo(offers: Offer[], line: string): Asked {
  const [go, stop] = [keysFor(GOES_ON, offers), keysFor(STOPS, offers)];
  const others = offers.map(({ key }) => key).filter((key) => !stop.includes(key));
  const [yes, no] = [
    [...go, ...YES, ...others],
    [...stop, ...NO],
  ];
  const asksToStop =
    /\bto (?:quit|exit|stop)\W*(?:the game\W*)?(?:\?|y\b|yes\b)/i.test(line) &&
    !/again|continue/i.test(line);
  return { kind: "again", go: asksToStop ? no : yes, stop: asksToStop ? yes : no, isClear: true };
}

function keysFor(purpose: RegExp, offers: Offer[]): string[] {
  const isOpposite = (label: string) =>
    purpose === GOES_ON && /rule|how to|computer vs|exit|quit/.test(label);
  return offers
    .filter(({ label }) => purpose.test(label) && !isOpposite(label))
    .map(({ key }) => key);
}

/** Such as "Press Enter to exit", which keeps a window open. */
export function isClosingPause(line: string): boolean {
  return PAUSE.test(simplify(line));
}
