// What a clause says of a round. A sure reading can fail a program, so those patterns are narrow.

import { parseMove } from "../../../core/answers.ts";
import { LOSS, type Move, type Outcome, TIE, WIN } from "../../../core/move.ts";
import { COMPUTER, MOVE, moveSpelt, words, YOU } from "./words.ts";

/** That a round or a game was won, lost or tied. */
export interface Claim {
  outcome: Outcome;
  isSure: boolean;
}

const HAS = `(?: (?:have|has|are|is|just|the|a|an|overall|final|${MOVE}))*`;
const WINS = `${HAS} (?:wins?|wons?|winner|champion|victorious|(?:gets?|got|scores?|scored|earns?|earned|gains?) (?:a|one|1|the) point)`;
const LOSES = `${HAS} (?:loo?ses?|lost|loss|loo?ser)`;
const GOES_TO = "(?:winner(?: is)?|(?:point|round|win|^1)(?: goes)? (?:for|to)|won by)(?: the)?";
const TAKES_IT = "(?:got|gets?|takes?) (?:it|this \\w+|the (?:round|game|match))$";
const BEATS =
  "(?:beats?|cuts?|covers?|crush(?:es)?|smash(?:es)?|wraps?|breaks?|blunts?|defeats?|wins (?:against|over))";

const wonBy = (winner: string, loser: string) =>
  words(
    winner + WINS,
    loser + LOSES,
    `${GOES_TO} ${winner}`,
    `${winner}${HAS} beats? (?:the )?${loser}`,
  );

const SURE: [Outcome, RegExp][] = [
  [WIN, wonBy(YOU, COMPUTER)],
  [LOSS, wonBy(COMPUTER, YOU)],
  [TIE, words("tie|tied|draw|drawn|drawed|drew|stalemate|(?:nobody|no one|neither) (?:wins|won)")],
];

/** "I" is mostly the computer, and a bare "win" mostly the player's. */
const LIKELY: [Outcome, RegExp][] = [
  [TIE, words("no (?:winner|result)|ties with|nobody|^(?:ties|draws)$|both|same (?:choice|move)")],
  [LOSS, words(`i${WINS}|beats? you|(?:not|didnt) win`)],
  [LOSS, words(`^(?:win |the )?${COMPUTER}(?:$| ${TAKES_IT})`)],
  [WIN, words(`i${LOSES}|you beat|wins?|won|winner|victory|^you$|^${YOU} ${TAKES_IT}`)],
  [LOSS, words("loo?ses?|lost|loss|loo?ser|defeat(?:ed)?")],
];

/** Rules, taunts and hopes claim nothing. */
const UNREAL = words(
  "if|when|whoever|first to|will|ill|youll|can|cant|could|cannot|must|never|lets|to win|to beat|hope|needs?",
);
const NEGATION = words("not|no(?! one)|nothing|none|(?!point|opponent)\\w+n ?t");
/** "You won 3 rounds" is a count, but "you won 3 to 1" and "you win 1 point" are not. */
const COUNT = words(
  "(?:wins?|wons?|lost|loss|lose|tied?|draw|drawn) \\d+(?! (?:to|points?|\\d))",
  "(?<!(?:round|game|match|player) )\\d+ (?:\\w+ )?(?:wins?|loss|tied?|draw)",
  "times|total|number of|so far|count",
);
const MOVE_WINS = new RegExp(`^(?:the )?(${MOVE}) (?:wins?$|${BEATS} (?:the )?${MOVE}$)`);

export function claimIn(clause: string): Claim | undefined {
  if (UNREAL.test(clause) || COUNT.test(clause) || MOVE_WINS.test(clause)) return undefined;
  const fits = ([, pattern]: [Outcome, RegExp]) => pattern.test(clause);
  const sure = SURE.filter(fits);
  const [outcome] = sure[0] ?? LIKELY.find(fits) ?? [];
  if (outcome === undefined) return undefined;
  return { outcome, isSure: sure.length === 1 && !NEGATION.test(clause) };
}

/** The move that is said to win, as in "paper beats rock". */
export function victorIn(clause: string): Move | undefined {
  return moveSpelt(clause.match(MOVE_WINS)?.[1]);
}

const CHOSE =
  "(?:play(?:s|ed)?|cho+s(?:e|es|ed|en)|cho(?:ic|is)e|pick(?:s|ed)?|thr[eo]ws?|select(?:s|ed|ion)?|entered|used|went with|got|drew|shows?|move|hand|weapon|guess(?:ed)?|is|are|was)";

function shownBy(side: string, other: string): RegExp {
  const withVerb = `(?: ${CHOSE})+(?: an?)? (${MOVE}|[rps]$)`;
  // The move must not begin a clause of its own, as in "computer: paper beats rock".
  const bare = ` (${MOVE})(?! (?:(?!${other})\\w+ )?${MOVE})`;
  return words(`${side}(?: (?:have|has|had|also))*(?:${withVerb}|${bare})`);
}

const SHOWN = { player: shownBy(YOU, COMPUTER), computer: shownBy(`(?:${COMPUTER}|i|my)`, YOU) };

/** A move that is named beside one of these is not this round's. */
export const OTHER_ROUNDS = words(
  "last|previous\\w*|earlier|so far|history|next|most|often|favou?rite|times|streak",
);

/** The move that one side is said to have played. */
export function moveShownIn(clause: string, side: keyof typeof SHOWN): Move | undefined {
  const [, withVerb, bare] = clause.match(SHOWN[side]) ?? [];
  const word = withVerb ?? bare ?? "";
  return moveSpelt(word) ?? parseMove(word);
}
