// `npm run bench` runs every part; `npm run bench -- games` runs one.

import { adaptive } from "./adaptive.ts";
import { arena, standings } from "./arena.ts";
import { check } from "./check.ts";
import { games } from "./games.ts";
import { page } from "./page.ts";
import { review } from "./review.ts";

const PARTS = { games, check, arena, standings, adaptive, review, page };

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
