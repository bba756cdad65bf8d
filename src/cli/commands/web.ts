import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import send from "send";
import { Refusal } from "../../core/refusal.ts";
import { causeOf } from "../io/files.ts";
import { write } from "../io/output.ts";

const HOST = "127.0.0.1";

export async function serve({ port }: { port: number }): Promise<void> {
  const root = fileURLToPath(new URL("../web", import.meta.url));
  const server = createServer((request, response) => {
    const path = `${request.url}`.replace(/\?.*/s, "");
    send(request, path, { root }).pipe(response);
  });
  await once(server.listen(port, HOST), "listening").catch((error) => {
    throw new Refusal(`cannot use port ${port}: ${causeOf(error)}. Choose another with --port.`);
  });
  write(`Play at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)\n`);
  await once(server, "close");
}
