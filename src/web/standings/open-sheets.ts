// Which sheets are open. Each has an entry in the history, so to close one is to go Back.

import { type Link, parseLink } from "./address.ts";

interface State {
  /** From the bottom one to the top. Those beneath stay open, and so keep their place. */
  links: Link[];
  /** The reader came straight to this address, so Back would leave the page. */
  isFirst: boolean;
}

/** Calls `draw` now and after each change, with the open sheets and a way to close the top one. */
export function followSheets(draw: (links: Link[], close: () => void) => void): void {
  let state: State | undefined;
  let isClosing = false;

  function update(): void {
    const link = parseLink(location.hash);
    const links = link ? [...(state?.links ?? []), link] : [];
    state = (history.state as State | null) ?? { links, isFirst: !state };
    history.replaceState(state, "");
    isClosing = false;
    draw(state.links, close);
  }

  function close(): void {
    // Going back takes a moment, and to do so twice could leave the page.
    if (isClosing) return;
    isClosing = true;
    if (state?.isFirst) {
      history.replaceState({ links: [], isFirst: true }, "", location.pathname + location.search);
      update();
    } else {
      history.back();
    }
  }

  addEventListener("popstate", update);
  update();
}
