// A thread for matches between built-ins.

import { parentPort } from "node:worker_threads";
import { type Batch, playBatch } from "./match.ts";

parentPort?.on("message", async (batch: Batch) => parentPort?.postMessage(await playBatch(batch)));
