import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openSite } from "../test/browser/chromium.ts";
import { median, report } from "./measure.ts";

const FRAME_MS = 1000 / 60;

// From the key to the new result laid out, with a frame between moves as in real play.
const PLAY = `(async () => {
  const times = [];
  for (let round = 1; round <= 1025; round++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "rps"[Math.floor(Math.random() * 3)] }));
    const status = document.querySelector(".status");
    while (!status.textContent.includes("After round " + round + ":")) await null;
    status.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
})()`;

export async function page(): Promise<void> {
  const entries = readdirSync("dist/web", { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  report("page: KB gzipped, all files", bytes / 1000, { max: 60 });

  const site = await openSite();
  const tab = await site.browser.newPage({ locale: "en-GB" });
  await tab.goto(site.address);
  const times = await tab.evaluate<number[]>(PLAY).finally(site.close);
  report("page: a move ÷ a frame, rounds 1 to 50", median(times.slice(0, 50)) / FRAME_MS, {
    max: 1,
  });
  report("page: a move ÷ a frame, around round 1,000", median(times.slice(-50)) / FRAME_MS, {
    max: 1,
  });
}
