import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Grid } from "../grid.tsx";

/** A table that says when it has more than is in view, since a phone shows no scroll bar. */
export function ScrollingGrid({ label, children }: { label: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState("");
  useLayoutEffect(() => {
    const box = frame.current?.querySelector(".scrolls") as HTMLElement;
    const observer = new ResizeObserver(() => setMore(outOfView(box)));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame}>
      {more && <p class="more">Scroll the table for more {more}</p>}
      <Grid label={label}>{children}</Grid>
    </div>
  );
}

function outOfView(box: HTMLElement): string {
  const parts = [
    box.scrollWidth > box.clientWidth + 1 && "columns →",
    box.scrollHeight > box.clientHeight + 1 && "rows ↓",
  ];
  return parts.filter(Boolean).join(" and ");
}
