// biome-ignore-all lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.

import type { StudentView } from "../../check/saved/view.ts";

export function Files({ files }: Pick<StudentView, "files">) {
  return (
    <section class="card files" aria-label="Code" tabIndex={0}>
      {files.length === 0 && <p>There is no code to show.</p>}
      {files.map(({ path, text }) => (
        <div key={path} class="stack">
          <h3>{path}</h3>
          <pre>
            {text.split(/\r\n?|\n/).map((line, index) => (
              <span key={index}>{`${line}\n`}</span>
            ))}
          </pre>
        </div>
      ))}
    </section>
  );
}
