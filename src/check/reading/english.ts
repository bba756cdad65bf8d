// What a line means in plain English, where it is not in the wording. Each pattern is narrow: a
// line that is left unread costs an "unknown", but one that is misread could fail a right program.

/** The patterns for rock, paper and scissors, however they are spelt. */
export const ENGLISH_MOVES = ["rock", "paper", "s[ci]+[sz]+[oe]rs?"];

const MOVE = ENGLISH_MOVES.join("|");
const YOU = "(?:you|your|player|players|user|users|human)";
const COMPUTER = "(?:computer|computers|cpu|pc|bot|i|my)";
const CHOSE =
  "(?: (?:have|has|play|plays|played|chose|choose|chooses|chosen|picks|picked|threw|selected|choice|move|is|was))*";
const SCORED = "(?: (?:have|has|total|final|score|scored|points|won|win|wins|is|was))*";
const WINS = "(?: have| has)? (?:wins?|won)|(?: are| is) the (?:overall )?winner";
const LOSES = "(?: have| has)? (?:loo?ses?|lost)";
/** Not the first half of "3 to 1". */
const ALONE = "(?! (?:to )?\\d)";
const TIES = "(?:ties|tied|draws)";

/** A message's name, and a pattern for a simplified line. Earlier ones take their words first. */
export type Reading = [name: string, pattern: RegExp];

const phrase = (name: string, source: string): Reading => [name, new RegExp(`\\b(?:${source})\\b`)];

const INVALID = phrase(
  "invalid",
  "invalid|not (?:a )?valid|bad (?:number|input)|not an? (?:move|whole|number)",
);

export const ENGLISH_FOR_MOVES = [
  phrase("moves", `${COMPUTER}${CHOSE} (?<computer>${MOVE})`),
  phrase("moves", `${YOU}${CHOSE} (?<player>${MOVE})`),
  phrase("score", `${YOU}${SCORED} (?<wins>\\d+)\\b${ALONE}`),
  phrase("score", `${COMPUTER}${SCORED} (?<losses>\\d+)\\b${ALONE}`),
  phrase("score", `${YOU} lost (?<losses>\\d+) (?:rounds?|times?)`),
  phrase("score", `${TIES} (?<ties>\\d+)\\b${ALONE}`),
  phrase("score", `(?<!round )(?<ties>\\d+) (?:rounds? |were |was )*(?:tie|draw|${TIES})`),
  phrase("win", `${YOU}(?:${WINS})|${COMPUTER}${LOSES}|you beat`),
  phrase("loss", `${COMPUTER}(?:${WINS})|${YOU}${LOSES}|beats? you`),
  phrase("tie", "tie|tied|draw"),
  INVALID,
];

const NUMBER_IS = "(?:the|my) (?:secret )?number is";

export const ENGLISH_FOR_NUMBERS = [
  phrase("too-high", `too (?:high|big|large)|(?:go|guess|try|${NUMBER_IS}) (?:lower|smaller)`),
  phrase("too-low", `too (?:low|small)|(?:go|guess|try|${NUMBER_IS}) (?:higher|bigger|larger)`),
  phrase(
    "correct",
    "(?<!not |not the )correct|congratulations|you (?:got|guessed|found) it|you (?:win|won)",
  ),
  phrase(
    "correct",
    "(?:took|in|after)(?: you)? (?<guesses>\\d+) (?:guess|guesses|try|tries|attempts?)",
  ),
  INVALID,
];

const AGAIN = /\b(y (or )?n|yes (or )?no|another (round|game|go)|play again|restart|continue)\b/;
const ASK =
  /\b(r\b.*\bp\b.*\bs|rock\b.*\bpaper\b.*\bscissors?|move|choice|choose|guess|try again)\b/;

/** Which prompt a simplified line would be, if the program is waiting after it. */
export function englishPrompt(line: string): "again" | "ask" | undefined {
  if (AGAIN.test(line)) return "again";
  return ASK.test(line) ? "ask" : undefined;
}
