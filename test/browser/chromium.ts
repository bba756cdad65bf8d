import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium } from "playwright-core";
import send from "send";
import { findProgram } from "../../src/programs/launch.ts";

/** A real Chromium, and the built page under a sub-path of a plain static host. */
export async function openSite(program = "chromium", ignoreDefaultArgs: string[] = []) {
  const server = createServer((request, response) => {
    const path = `${request.url}`.replace(/\?.*/, "");
    send(request, path, { root: "dist" }).pipe(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: findProgram(program) ?? program,
    ignoreDefaultArgs,
  });
  return {
    browser,
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/web/`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
