import { expect, test } from "vitest";
import { publicFailure } from "./causes.ts";
import { crashIn, splitLog } from "./crash.ts";

const EXITED = "exited with code 1";
const TRACEBACK = `Traceback (most recent call last):
  File "bot.py", line 9, in agent
    return best()
  File "my tools.py", line 4, in best
    return random.choice([])
  File "/usr/lib/python3.11/random.py", line 373, in choice
    raise IndexError
IndexError: empty
`;
const JAVA = `Exception in thread "main" java.util.NoSuchElementException
\tat java.base/java.util.Scanner.next(Scanner.java:1478)
\tat Bot.main(Bot.java:7)
`;

test.each([
  [TRACEBACK, "IndexError: empty", "my tools.py", 4],
  [TRACEBACK.replaceAll("\n", "\r\n"), "IndexError: empty", "my tools.py", 4],
  [`Uncaught mouse\n${TRACEBACK}`, "IndexError: empty", "my tools.py", 4],
  [TRACEBACK + JAVA, "NoSuchElementException", "Bot.java", 7],
  ["Uncaught TypeError: no\n    at move (bot (1).ts:3:5)", "TypeError: no", "bot (1).ts", 3],
  ["Uncaught 7", "7", null, null],
])("a crash is placed in the bot's own code (%#)", (log, error, file, line) => {
  expect(crashIn(EXITED, `thinking\n${log}`)).toEqual({ error, file, line });
  expect(splitLog(EXITED, `thinking\n${log}`).before).toMatch(/^thinking/);
});

test.each([
  ["did not answer within 2 s", TRACEBACK, ""],
  ['answered "3", which is not a move', `${TRACEBACK}0, 1 or 2`, "0, 1 or 2"],
  [EXITED, `${TRACEBACK}giving up`, "giving up"],
  [EXITED, "TypeError: no\n    at move (bot.js:3:5)\n", ""],
])("an error that was survived is not the cause, when it %s (%#)", (reason, log, last) => {
  expect(crashIn(reason, log)).toBeUndefined();
  expect(splitLog(reason, log).last).toBe(last);
});

test.each([
  ["could not be started (spawn /home/ana/bot EACCES)", "could not be started"],
  [`${EXITED}; it can reach only its own folder`, EXITED],
  ["did what a later release words in its own way", "failed"],
])("the public are told only words that we know, when it %s", (reason, shown) => {
  expect(publicFailure({ reason })).toEqual({ reason: shown });
});
