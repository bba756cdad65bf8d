import { speak } from "../../arena/speak.ts";
import { BOTS, builtIn } from "../../bots/index.ts";
import { readLines } from "../../core/lines.ts";
import { keepPace, write } from "../io/output.ts";
import { table } from "../reports/table.ts";

export function listBots(): void {
  write(
    table(
      BOTS.map(({ name, summary }) => [name, summary]),
      2,
    ),
  );
}

export function speakAs(name: string): Promise<void> {
  return speak(builtIn(name).create, readLines(process.stdin.setEncoding("utf8")), (answer) => {
    write(answer);
    return keepPace();
  });
}
