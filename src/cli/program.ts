import { Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { MAX_RUN_SEED, MAX_SEED } from "../core/random.ts";
import { DEFAULT_RANGE, RANGE_LIMIT } from "../games/guess.ts";
import { GAMES, type ListedGame } from "../games/index.ts";
import {
  commandFirst,
  gameNamed,
  oneOf,
  outOf,
  RpsCommand,
  repeated,
  seconds,
  shard,
  wholeNumber,
} from "./arguments.ts";

const MAX_ROUNDS = 10_000_000;
const MAX_MATCHES = 1_000_000;
const MAX_JOBS = 256;
const MAX_TIMEOUT = 3600;
const UNCONFINED = "let the programs do whatever you can, with your files and the network";
const BOT_NAMES =
  "built-ins, files, folders, exec:COMMAND or CONVENTION:FILE, each with an optional NAME=";

// Each command's code is loaded when it is run, so that a game waits for none of it.
export async function runProgram(args: string[]): Promise<void> {
  const program = new RpsCommand("rps")
    .description(`${manifest.description}. With no command, plays ${GAMES[0].name}.`)
    .version(manifest.version)
    .helpCommand(false)
    .example("rps five --seed 7", "rps help guess");
  for (const game of GAMES) addGame(program, game);
  addWeb(program);
  addReview(program);
  addCheck(program);
  addMarks(program);
  addAssignment(program);
  addArena(program);
  addStandings(program);
  addBots(program);
  const [name, ...rest] = commandFirst(program, args);
  // A mistyped command is reported even where --help follows it.
  const known = program.commands.some((command) => command.name() === name);
  await program.parseAsync(known ? [name, ...rest] : [name], { from: "user" });
}

function addGame(program: RpsCommand, game: ListedGame): void {
  const command = program
    .command(game.name)
    .description(game.summary)
    .option("--seed <n>", "repeat a game exactly", wholeNumber(0, MAX_SEED))
    .option("--seal", "prove that the computer chose first")
    .option("--save <file>", "append each round to a record")
    .action(async (options) => (await import("./commands/play.ts")).playGame(game, options));
  if (game.playedWith === "numbers") {
    const end = wholeNumber(-RANGE_LIMIT, RANGE_LIMIT);
    command
      .option("--min <n>", "the lowest number", end, DEFAULT_RANGE.min)
      .option("--max <n>", "the highest number", end, DEFAULT_RANGE.max)
      .example(`rps ${game.name} --min -50 --max 50`);
  } else {
    command.option("--coach", "show what was expected of you, and your habits");
    command.option("--opponent <bot>", "any bot that the arena takes (default: random)");
    withHosting(command).example(`rps ${game.name} --opponent adaptive`);
  }
}

function addWeb(program: RpsCommand): void {
  program
    .command("web")
    .description("Serve the games as a page, on this computer only")
    .option("--port <n>", "the port, or 0 for any free one", wholeNumber(0, 65_535), 8642)
    .example("rps web --port 8000")
    .action(async (options) => (await import("./commands/web.ts")).serve(options));
}

function addReview(program: RpsCommand): void {
  program
    .command("review")
    .description("Total up saved games, find habits and check seals")
    .argument(
      "<files...>",
      "records written by --save, or downloaded from the page; - is standard input",
    )
    .option("--json", "print the review as JSON")
    .example("rps review games.jsonl")
    .action(async (files, options) =>
      (await import("./commands/review.ts")).reviewFiles(files, options),
    );
}

function addCheck(program: RpsCommand): void {
  const games = GAMES.map(({ name }) => name).join(", ");
  const command = program
    .command("check")
    .description("Mark students' programs by playing them")
    .argument(
      "<assignment>",
      `any, ${games}, classic-checkpoint, or a file from \`rps assignment\``,
    )
    .argument("<programs...>", "source files, folders, a course site's zip, or exec:COMMAND")
    .option("--wording <file>", "your own prompts, keys and messages; see `rps wording`")
    .option("--code", "also check the assignment's rules for the code")
    .option(
      "--only <check>",
      "runs, wording, input, results, score, flow, random or code",
      repeated,
    )
    .option("--seed <n>", "play another sample of games (default: 1)", wholeNumber(0, MAX_SEED))
    .option("--jobs <n>", "programs at a time (default: all cores)", wholeNumber(1, MAX_JOBS))
    .option("--python <path>", "the Python 3 that runs .py files (default: python3)")
    .option("--unconfined", UNCONFINED)
    .option("--save <folder>", "keep the work and the marks, and play only what is new");
  const gradescope = new Option(
    "--gradescope <file>",
    "also write one student's as Gradescope's results.json",
  );
  withMarksFiles(command)
    .addOption(gradescope.conflicts("save"))
    .example(
      "rps check any game.py",
      "rps check classic submissions.zip --code --gradebook marks.csv",
    )
    .action(async (game, programs, options) =>
      (await import("./commands/check.ts")).check(game, programs, options),
    );
}

function addMarks(program: RpsCommand): void {
  const command = program
    .command("marks")
    .description("Settle saved marks in a browser, or write them out")
    .argument("<folder>", "written by rps check --save")
    .option("--port <n>", "the page's port (default: any free one)", wholeNumber(0, 65_535))
    .option("--no-open", "print the page's address, and start no browser");
  withMarksFiles(command)
    .example("rps marks week3", "rps marks week3 --gradebook grades.csv --feedback feedback.zip")
    .action(async (folder, options) =>
      (await import("./commands/marks.ts")).marks(folder, options),
    );
}

function withMarksFiles(command: RpsCommand): RpsCommand {
  return command
    .option("--json", "print the marks as JSON")
    .option("--csv <file>", "also write them for a spreadsheet")
    .option("--gradebook <file>", "also write the file that Canvas or Moodle imports")
    .option("--worksheet <file>", "Moodle's own offline grading worksheet, for --gradebook to fill")
    .option("--out-of <n>", "scale the marks to this maximum", outOf)
    .option("--feedback <folder>", "also write a text file for each student, or a .zip of them");
}

function addAssignment(program: RpsCommand): void {
  const games = GAMES.map(({ name }) => name).join(", ");
  const write = async (name: string, options: object) =>
    (await import("./commands/assignment.ts")).assignment(name, options);
  program
    .command("assignment")
    .description("Write the rules and words of your own answer as a file, for `rps check`")
    .argument("<answer>", `a source file, a project's folder, exec:COMMAND, or ours: ${games}`)
    .option("--wording <file>", "the words of a language that the marker lacks")
    .option("--out <file>", "write it here (default: print it)")
    .option("--python <path>", "the Python 3 that runs a .py file (default: python3)")
    .option("--unconfined", UNCONFINED)
    .example("rps assignment MyAnswer.java --out course.txt")
    .action(write);
  program
    .command("wording")
    .description("Print one of our assignments, to edit for `rps check --wording`")
    .argument("<game>", games, gameNamed)
    .example("rps wording classic > my-course.txt")
    .action((game) => write(game.name, {}));
}

function addArena(program: RpsCommand): void {
  const command = program
    .command("arena")
    .description("Play bots against each other")
    .argument("[bots...]", `${BOT_NAMES} (default: the built-ins)`)
    .option("--against <bots...>", "play only these, not a round robin")
    .option("--rounds <n>", "rounds in a match", wholeNumber(1, MAX_ROUNDS), 1000)
    .option("--matches <n>", "matches for each pair", wholeNumber(1, MAX_MATCHES), 10)
    .option("--seed <n>", "repeat a tournament exactly", wholeNumber(0, MAX_RUN_SEED))
    .option("--jobs <n>", "matches at a time (default: all cores)", wholeNumber(1, MAX_JOBS))
    .option("--scratch", "give each bot a fresh working folder for each match")
    .option("--unconfined", UNCONFINED)
    .option("--save <file>", "keep each match in a file, and play only those that it lacks")
    .option("--replay <names...>", "set aside these entries' saved matches, and play them again")
    .option("--shard <k/n>", "play only part k of n", shard)
    .example("rps arena my-bot.ts --against markov copy --matches 50")
    .action(async (bots, options) => (await import("./commands/arena.ts")).arena(bots, options));
  withReport(withHosting(command));
}

function addStandings(program: RpsCommand): void {
  const command = program
    .command("standings")
    .description("Rank the bots of a saved tournament")
    .argument("<files...>", "written by rps arena --save")
    .example("rps standings part-*.jsonl --rank points --draw 20")
    .action(async (files, options) =>
      (await import("./commands/standings.ts")).standings(files, options),
    );
  withReport(command);
}

function withReport(command: RpsCommand): RpsCommand {
  return command
    .option(
      "--rank <by>",
      "aggregate (the default), return or points",
      oneOf("aggregate", "return", "points"),
    )
    .option("--draw <n>", "a match won by less is a draw", wholeNumber(0, MAX_ROUNDS))
    .option("--json", "print the results as JSON")
    .option("--csv <file>", "also write them for a spreadsheet")
    .option("--html <file>", "also write them as a page")
    .option("--public", "leave out the seed, paths, IDs and whatever bots printed");
}

function addBots(program: RpsCommand): void {
  program
    .command("bots")
    .description("List the built-in bots")
    .example("rps bots")
    .action(async () => (await import("./commands/bots.ts")).listBots());
  program
    .command("bot")
    .description("Make a built-in bot speak the line protocol")
    .argument("<name>", "one from `rps bots`")
    .example("rps bot markov")
    .action(async (name) => (await import("./commands/bots.ts")).speakAs(name));
}

function withHosting(command: RpsCommand): RpsCommand {
  return command
    .option(
      "--timeout <seconds>",
      "an outside bot's time for one move (default: 2, or as on its platform)",
      seconds(MAX_TIMEOUT),
    )
    .option("--python <path>", "the Python 3 that runs Python bots (default: python3)")
    .option("--python2 <path>", "a Python 2.7, to run rpscontest bots as written");
}
