// What `rps wording GAME` prints: the words of our own four games.

const HEADER = `# The words of a game, for: rps check GAME PROGRAM --wording THIS-FILE
#
# Each line is "name = text". A name that is left out keeps the text shown here, and a name with
# nothing after "=" is something that your version does not have. Repeat a name to allow other
# texts, or for a message of several lines: each line printed must be one of them.
# In any message, {any} stands for any text.
`;

const FOOTER = `
# Other lines that a program may print, such as a welcome or a menu. "extra = {any}" allows all.
extra =
# For other questions, write what to type after "answer":
#   answer Sam = What is your name?
#   answer = Press Enter to go on.
`;

const moves = (rock: string, paper: string, scissors: string) => `
# What is typed for each move
rock-key = ${rock}
paper-key = ${paper}
scissors-key = ${scissors}

# How a move is printed, in place of {player} and {computer}
rock = rock
paper = paper
scissors = scissors
`;

const YES_NO = `
# What is typed to play on, and to stop
yes-key = y
no-key = n
`;

const BAD = "# What must be asked again";
const PROMPTS = `# The prompts: for an answer, for one after bad input if that differs, and to play again.
# Where a prompt has several lines, give its last here, and the others as "extra".`;
const MESSAGES = `# After bad input, and after a round
invalid =`;
const COUNTS = `# The score after each round, and at the end, with {round}, {wins}, {losses} and {ties}`;
const VERDICTS = "# The game is won, lost or tied by the player";
const BOTH_MOVES = "moves = You played {player}. The computer played {computer}.";

const CLASSIC = `${moves("r", "p", "s")}${YES_NO}
${BAD}
bad-key = x
bad-key = Z

${PROMPTS}
# With no "again", the no-key is typed in place of a move, to stop.
ask = "Type R(ock), P(aper) or S(cissors): "
retry = "Invalid answer. Re-type R, P or S: "
again = "Do you want to play another round? (Y/N) "

${MESSAGES}
${BOTH_MOVES}
win = Yippee! You won that round.
loss = Rats! The computer won that round.
tie = That round ended in a tie.

${COUNTS}
score =
totals = You won {wins} rounds. The computer won {losses} rounds.

${VERDICTS}
won = Yippee! You won the game.
lost = Rats! The computer won the game.
tied = The game ended in a tie.
`;

const FIVE = `${moves("r", "p", "s")}${YES_NO}
${BAD}
bad-key = q
bad-key = x

${PROMPTS}
ask = "Enter R for Rock, P for Paper or S for Scissors: "
retry =
again = "Do you want to restart the game? (Y/N) "

${MESSAGES} That is not a move.
${BOTH_MOVES}
win = You win this round.
loss = The computer wins this round.
tie = This round is a tie.

${COUNTS}
score = Round {round} - You: {wins}, Computer: {losses}
totals = Final Round - You: {wins}, Computer: {losses}

${VERDICTS}
won = You win the game, {wins} to {losses}!
lost = The computer wins the game, {losses} to {wins}.
tied = The game is a tie, {wins} to {losses}.
`;

const SUDDEN_DEATH = `${moves("1", "2", "3")}${YES_NO}
${BAD}
bad-key = 7
bad-key = 0
bad-key = x

${PROMPTS}
ask = "Enter 1 for rock, 2 for paper or 3 for scissors: "
retry =
again =

${MESSAGES} That is a bad number. Try again.
${BOTH_MOVES}
win = You won!
loss = You lost.
tie = It is a tie. Try again.
`;

const GUESS = `
# The lowest and highest that the number can be
min = 1
max = 100
${YES_NO}
${BAD}. {below} and {above} are the numbers just outside the range.
bad-key = {above}
bad-key = {below}
bad-key = abc
bad-key = 2.5

${PROMPTS}
ask = "Guess a number from 1 to 100: "
retry =
again =

${MESSAGES} That is not a whole number from 1 to 100.
too-high = Too high. Go lower.
too-low = Too low. Go higher.
correct = Correct! The number was {secret}. You took {guesses} guesses.
correct = Correct! The number was {secret}. You took {guesses} guess.
`;

const BODIES: Record<string, string> = {
  classic: CLASSIC,
  five: FIVE,
  "sudden-death": SUDDEN_DEATH,
  guess: GUESS,
};

export function defaultWording(game: string): string {
  return HEADER + BODIES[game] + FOOTER;
}
