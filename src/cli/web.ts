import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { Refusal } from "../core/refusal.ts";
import { causeOf } from "./files.ts";
import { write } from "./output.ts";

const HOST = "127.0.0.1";

export async function serve({ port }: { port: number }): Promise<void> {
  const server = createServer(sirv(fileURLToPath(new URL("../web", import.meta.url))));
  await once(server.listen(port, HOST), "listening").catch((error) => {
    throw new Refusal(`cannot use port ${port}: ${causeOf(error)}. Choose another with --port.`);
  });
  write(`Play at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)\n`);
  await once(server, "close");
}
