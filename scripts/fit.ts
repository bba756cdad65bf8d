// Rewrites adaptive's weights: npm run fit -- path/to/games.jsonl

import { writeFileSync } from "node:fs";
import { readHumanGames } from "./human-play.ts";
import { fit } from "./regression.ts";

const CREDIT =
  "Fitted on data from Brockbank, E., & Vul, E. (2024). Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior. Cognitive Psychology, 151, 101654. CC0 1.0.";

const rows = Object.entries(fit(readHumanGames())).map(
  ([name, pair]) => `    "${name}": [${pair.join(", ")}]`,
);
const json = `{\n  "credit": "${CREDIT}",\n  "weights": {\n${rows.join(",\n")}\n  }\n}\n`;
writeFileSync(new URL("../src/bots/adaptive/weights.json", import.meta.url), json);
