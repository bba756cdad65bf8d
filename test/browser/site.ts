import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium, firefox } from "playwright-core";
import send from "send";
import { findProgram } from "../../src/programs/launch.ts";

/** Firefox would otherwise start several processes for each test. */
const FEW_PROCESSES = {
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.processCount": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
};

/** A real browser, and the built page under a sub-path of a plain static host. */
export async function openSite(program = "chromium", ignoreDefaultArgs: string[] = []) {
  const server = createServer((request, response) => {
    const path = `${request.url}`.replace(/\?.*/, "");
    send(request, path, { root: "dist" }).pipe(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const options = { executablePath: findProgram(program) ?? program, ignoreDefaultArgs };
  // Playwright drives a stock Firefox by WebDriver BiDi. From 1.65 it sends a command that Firefox
  // 157 still lacks, `emulation.setMediaFeaturesOverride`, so package.json holds it at 1.64.
  const browser = await (program.startsWith("firefox")
    ? firefox.launch({ ...options, channel: "moz-firefox", firefoxUserPrefs: FEW_PROCESSES })
    : chromium.launch(options));
  return {
    browser,
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/web/`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
