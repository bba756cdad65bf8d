import { useState } from "preact/hooks";
import type { ClassView } from "../../check/saved/view.ts";
import type { Outbox } from "./outbox.ts";
import { getFile } from "./server.ts";

export function Downloads({ view, outbox }: { view: ClassView; outbox: Outbox }) {
  const [outOf, setOutOf] = useState(`${view.outOf ?? ""}`);
  const [failure, setFailure] = useState("");
  async function download(name: string) {
    setFailure("");
    try {
      await outbox.flush();
      if (outbox.failures.size > 0) throw new Error("Some of your changes are not saved yet.");
      offer(name, await getFile(name, outOf.trim()));
    } catch (error) {
      setFailure(`${name} was not downloaded. ${(error as Error).message}`);
    }
  }
  return (
    <div class="buttons downloads">
      <label>
        Out of{" "}
        <input
          inputMode="decimal"
          value={outOf}
          onInput={(event) => setOutOf(event.currentTarget.value)}
        />
      </label>
      {view.hasGradebook && (
        <button type="button" onClick={() => download("gradebook.csv")}>
          Download gradebook
        </button>
      )}
      <button type="button" onClick={() => download("feedback.zip")}>
        Download feedback
      </button>
      {failure && (
        <p class="fail" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}

function offer(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
