// Patterns for the words of the games, in a simplified clause: lower case, with no punctuation.

import { MOVES, type Move } from "../../../core/move.ts";

/** Rock, paper and scissors, as beginners spell them. */
const SPELLINGS = ["rocks?|stone?s?", "papp?ers?", "s[cie]+a?[sz]+[oe]+u?rs?|scissiors?"];
const SPELT = SPELLINGS.map((spelling) => new RegExp(`^(?:${spelling})$`, "i"));

export const MOVE = `(?:${SPELLINGS.join("|")})`;

/** The name that we give when a program asks for one. */
export const OUR_NAME = "Sam";

export const YOU = `(?:your?e?|youve|u|(?:player|user|human)s?(?! ?(?:2|two))(?: ?1| one)?|${OUR_NAME.toLowerCase()}s?)`;
export const COMPUTER =
  "(?:(?:computer|comp|com|cpu|pc|bot|ai|robot|machine|opponent|system|enemy|house|dealer)s?|player ?(?:2|two))";

/** A pattern that begins and ends at the edge of a word. */
export function words(...choices: string[]): RegExp {
  return new RegExp(`\\b(?:${choices.join("|")})\\b`);
}

export function moveSpelt(word = ""): Move | undefined {
  return MOVES.find((move) => SPELT[move]?.test(word));
}

export const COMPLAINT = words(
  "invalid|incorrect (?:input|choice|entry)|error|out of (?:range|bounds)|unrecogni[sz]ed",
  "(?:not|isnt|wasnt) (?:an? |one |the )*(?:valid|move|whole|number|integer|option|choice|of the)",
  "(?:wrong|bad) (?:number|input|choice|option|entry|selection|move|key)",
  "(?:enter|type|choose|select) (?:an? |the )?valid",
);

/** What an opening or a reply may say that would make us misread every round, and why. */
export const MISLEADING: [RegExp, string][] = [
  [/\b(?:lizard|spock)\b/i, "The game has more than three moves."],
  [
    /you are player ?(?:2|two)|player ?2\W+you\b|player ?1\W+(?:is )?(?:the )?(?:computer|cpu)\)/i,
    "It is not clear which player is which.",
  ],
];
/** A program that asks for its seed draws the same each time that we give it one. */
export const SEED = /\bseed\b/i;
