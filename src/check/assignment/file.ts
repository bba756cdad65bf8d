// From the text of an assignment file to its settings and scenarios.

import { tidy } from "../../core/answers.ts";
import { RANGE_LIMIT } from "../../games/guess.ts";
import { type Entry, entriesFor, MEANINGS } from "../reading/vocabulary.ts";
import { namesIn, parseSetting, refuse, type Setting, Settings } from "./format.ts";
import { checkBlanks, SCENARIO_BLANKS } from "./mistakes.ts";
import { extend, GUESS_ACTIONS, ROUND_ACTIONS, type Scenario } from "./scenario.ts";

export interface ParsedFile {
  settings: Setting[];
  scenarios: Scenario[];
}

/** A scenario's own lines, before the file's game and range are known. */
interface Block {
  title: string;
  bounds: Setting[];
  lines: { line: string; place: string }[];
}

export function parseFile(file: string, source: string): ParsedFile {
  const settings: Setting[] = [];
  const blocks: Block[] = [];
  for (const [i, raw] of source.split(/\r\n?|\n/).entries()) {
    const [line, place, block] = [raw.trim(), `${file}:${i + 1}`, blocks.at(-1)];
    if (/^(#|$)/.test(line)) continue;
    if (/[\0\uFFFD]/.test(line))
      refuse({ place }, "this is not UTF-8 text. Save the file as UTF-8");
    if (/^[|>]/.test(line)) {
      if (!block) refuse({ place }, "a line 'scenario = TITLE' must come first");
      block.lines.push({ line, place });
      continue;
    }
    for (const setting of parseSetting(line, place)) {
      if (setting.name === "scenario") blocks.push({ title: setting.text, bounds: [], lines: [] });
      else if (block && ["min", "max"].includes(setting.name)) block.bounds.push(setting);
      else settings.push(block ? checkedName(setting) : setting);
    }
  }
  return { settings, scenarios: blocks.map((block) => scenarioIn(block, settings)) };
}

/** A misspelt "scenario" would join two scenarios, and the mistake would be blamed on a later line. */
function checkedName(setting: Setting): Setting {
  const names = [...namesIn("moves", false), ...namesIn("guess", false)];
  if (!names.includes(setting.name))
    refuse(setting, `unknown name '${setting.name}'. A scenario begins with 'scenario ='`);
  return setting;
}

function scenarioIn({ title, bounds, lines }: Block, others: Setting[]): Scenario {
  const settings = new Settings([...bounds, ...others]);
  const { game } = settings;
  const scenario: Scenario = { title, steps: [{ action: "start", lines: [] }], ends: false };
  if (game === "guess" && settings.has("min") && settings.has("max")) {
    const [min = 0, max = 0] = ["min", "max"].map((end) =>
      settings.number(end, -RANGE_LIMIT, RANGE_LIMIT),
    );
    scenario.range = min < max ? { min, max } : settings.refuse("min", "below max");
  }
  const plays = game === "moves" ? Object.keys(ROUND_ACTIONS) : [...GUESS_ACTIONS];
  for (const { line, place } of lines) {
    if (line.startsWith("|")) checkBlanks(line, SCENARIO_BLANKS[game], { place });
    extend(scenario, line, place, plays);
    const { action, typed = "" } = scenario.steps.at(-1) ?? {};
    const isMove =
      action === "answer" && /^\D/.test(typed) && settings.keys?.map(tidy).includes(tidy(typed));
    if (isMove)
      refuse({ place }, "write {win}, {tie} or {lose} for a move, since the draws differ");
  }
  return scenario;
}

/** From lines such as "word win = wygrana, wygrałeś". */
export function wordsIn(settings: Setting[]): Entry[] {
  return settings.flatMap((setting) => {
    if (setting.name !== "word") return [];
    const meaning = MEANINGS.find((each) => each === tidy(setting.argument ?? ""));
    if (!meaning) refuse(setting, `'word' must be followed by one of: ${MEANINGS.join(", ")}`);
    return entriesFor(meaning, setting.text);
  });
}
