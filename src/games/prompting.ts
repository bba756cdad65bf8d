import { ask, type Question, type Steps, say } from "./steps.ts";

interface Prompting<Answer> {
  expects: Question["expects"];
  prompt: string;
  complaint: string;
  parse(answer: string): Answer | undefined;
}

/** Complains and asks again until an answer parses. Returns null at the end of input. */
export function* askUntilValid<Answer>(prompting: Prompting<Answer>): Steps<Answer | null> {
  while (true) {
    const answer = yield* ask(prompting.expects, prompting.prompt);
    if (answer === null) return null;
    const parsed = prompting.parse(answer);
    if (parsed !== undefined) return parsed;
    yield say(prompting.complaint);
  }
}
