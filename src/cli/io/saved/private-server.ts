// A web server that only this user can reach. It listens on loopback, which keeps out other
// machines, and under a secret path, which keeps out other users and other sites in the browser.

import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Refusal } from "../../../core/refusal.ts";
import { causeOf } from "../files.ts";

const HOST = "127.0.0.1";
const MAX_BODY_BYTES = 1e6;

export interface Request {
  method: string;
  /** What follows the secret, such as "students/ana". */
  path: string;
  query: URLSearchParams;
  body: string;
}

export interface Reply {
  status?: number;
  type: string;
  body: string | Uint8Array;
  headers?: Record<string, string>;
}

type Handler = (request: Request) => Reply;

export function failure(status: number, message: string): Reply {
  return { status, type: "text/plain; charset=utf-8", body: message };
}

/** Serves `page` at the secret address, and leaves the paths under it to `handle`. */
export async function servePrivately(page: string, handle: Handler, port = 0) {
  const server = createServer();
  await once(server.listen(port, HOST), "listening").catch((error) => {
    throw new Refusal(`cannot use port ${port}: ${causeOf(error)}. Choose another with --port.`);
  });
  const secret = randomBytes(24).toString("base64url");
  const home = new URL(`http://${HOST}:${(server.address() as AddressInfo).port}/${secret}/`);
  const guards = guardHeaders(page);
  const route: Handler = (request) =>
    request.path === "" ? { type: "text/html; charset=utf-8", body: page } : handle(request);
  server.on("request", async (request, response) => {
    const reply = await answer(request, home, route).catch((error) =>
      failure(error instanceof Refusal ? 400 : 500, error.message),
    );
    const headers = { ...guards, ...reply.headers, "Content-Type": reply.type };
    response.writeHead(reply.status ?? 200, headers).end(reply.body);
  });
  return { server, url: home.href };
}

async function answer(request: IncomingMessage, home: URL, handle: Handler): Promise<Reply> {
  const { method = "GET", url = "", headers } = request;
  // Another site can point its own name at this machine, but cannot forge either header.
  const isOurs = headers.host === home.host && (headers.origin ?? home.origin) === home.origin;
  if (!isOurs || !startsWithSecret(url, home.pathname)) {
    return failure(403, "Open the address that `rps marks` printed.");
  }
  if (headers["transfer-encoding"] || Number(headers["content-length"]) > MAX_BODY_BYTES) {
    return failure(413, "That is too long to save.");
  }
  const { pathname, searchParams: query } = new URL(url, home);
  const path = pathname.slice(home.pathname.length);
  return handle({ method, path, query, body: await text(request) });
}

/** Takes the same time however much of a guess is right. */
function startsWithSecret(url: string, secret: string): boolean {
  return timingSafeEqual(sha256(url.slice(0, secret.length)), sha256(secret));
}

/** Only the page's own script and style may run, and they may talk only to this server. */
function guardHeaders(page: string): Record<string, string> {
  const policy = [
    "default-src 'none'",
    `script-src ${inlineSources(page, "script")}`,
    `style-src ${inlineSources(page, "style")}`,
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
  };
}

function inlineSources(page: string, tag: string): string {
  const elements = [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))];
  return elements.map(([, code = ""]) => `'sha256-${sha256(code).toString("base64")}'`).join(" ");
}

function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
