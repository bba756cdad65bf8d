// A thread for matches between built-ins.

import { parentPort } from "node:worker_threads";
import { type Seating, seatAndPlay } from "./seating.ts";

parentPort?.on("message", async (seating: Seating) => {
  parentPort?.postMessage(await seatAndPlay(seating));
});
