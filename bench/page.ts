import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openSite } from "../test/browser/site.ts";
import { median, report } from "./measure.ts";

const FRAME_MS = 1000 / 60;

// From the key to the new result laid out, with a frame between moves as in real play.
const PLAY = `(async () => {
  const times = [];
  const before = Number(document.querySelector(".status").textContent.match(/After round (\\d+)/)?.[1] ?? 0);
  for (let round = 1; round <= 1025; round++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { code: "", key: "rps"[Math.floor(Math.random() * 3)] }));
    const status = document.querySelector(".status");
    while (!status.textContent.includes("After round " + (before + round) + ":")) await null;
    status.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
})()`;

// From the start of the navigation until a frame with the board in it has been painted.
const WATCH = `window.ready = new Promise((resolve) => {
  const look = () => {
    if (document.querySelector(".board")) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
})`;

// One sealed game in progress against adaptive, which is the most work to take up again.
const KEEP = `for (let round = 1; round <= 15000; round++) {
  const [player, computer] = [0, 0].map(() => Math.floor(Math.random() * 3));
  const names = ["rock", "paper", "scissors"];
  localStorage["rps:" + (1.7e12 + round) + ":0123456789abcdef:000000000"] = JSON.stringify({
    format: "rps", version: 1, id: "0123456789abcdef", game: "classic", round, opponent: "adaptive",
    player: names[player], computer: names[computer], outcome: ["tie", "win", "loss"].at(player - computer),
    sealed: "0".repeat(64), opened: names[computer] + ":" + "0".repeat(32),
  });
}`;

export async function page(): Promise<void> {
  const entries = readdirSync("dist/web", { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  report("page: KB gzipped, all files", bytes / 1000, { max: 60 });

  const site = await openSite();
  await measure(site).finally(site.close);
}

async function measure({ browser, address }: Awaited<ReturnType<typeof openSite>>): Promise<void> {
  const [empty, full] = [
    await browser.newPage({ locale: "en-GB" }),
    await browser.newPage({ locale: "en-GB" }),
  ];
  for (const tab of [empty, full]) await tab.addInitScript(WATCH);
  await full.goto(address);
  await full.evaluate(KEEP);
  const ready = async (tab: typeof empty) => {
    await tab.goto(address);
    return tab.evaluate<number>("ready");
  };
  const ratios = [];
  for (let run = 0; run < 9; run++) ratios.push((await ready(full)) / (await ready(empty)));
  report("page: time to be ready, 15,000 rounds kept ÷ none", median(ratios), { max: 3 });

  const frames = (times: number[]) => median(times) / FRAME_MS;
  const times = await empty.evaluate<number[]>(PLAY);
  report("page: a move ÷ a frame, rounds 1 to 50", frames(times.slice(0, 50)), { max: 1 });
  report("page: a move ÷ a frame, around round 1,000", frames(times.slice(-50)), { max: 1 });
  const later = await full.evaluate<number[]>(PLAY.replace("1025", "50"));
  report("page: a move ÷ a frame, 15,000 rounds kept", frames(later), { max: 1 });
}
