// Requests to `rps marks`. Each rejects with an error whose message is fit to show.

import type { ClassView, Judgement, StudentRow, StudentView } from "../../check/saved/view.ts";

const TIMEOUT_MS = 30_000;

async function request(path: string, options?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { ...options, signal }).catch(() => {
    throw new Error("rps marks does not answer. Is it still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const pathOf = (key: string) => `students/${encodeURIComponent(key)}`;

export async function getClass(): Promise<ClassView> {
  const response = await request("class");
  return response.json();
}

export async function getStudent(key: string): Promise<StudentView> {
  const response = await request(pathOf(key));
  return response.json();
}

export async function putJudgement(key: string, judgement: Judgement): Promise<StudentRow> {
  const response = await request(pathOf(key), {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(judgement),
    // The request is finished even if the page is closed.
    keepalive: true,
  });
  return response.json();
}

export async function getFile(name: string, outOf: string): Promise<Blob> {
  const query = outOf ? `?out-of=${encodeURIComponent(outOf)}` : "";
  const response = await request(name + query);
  return response.blob();
}
