// What the page shows comes from the address and the shelf, and is made again when either changes.

import { render } from "preact";
import { randomHex } from "../core/seal.ts";
import type { Actions } from "./board-props.ts";
import { ignoreSecondClicks } from "./clicks.ts";
import { returnToBoard } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { parseLink, withPart } from "./link.ts";
import { Page } from "./page.tsx";
import { Scene } from "./scene.ts";
import { Shelf } from "./shelf.ts";

/** A clearing in another tab sends one event for each round. */
const SETTLE_MS = 50;

const newVisit = () => randomHex(8);

const shelf = new Shelf();
// The browser's history keeps it over a reload, and Back and Forward. A link opened anew has none.
let visit: string = history.state ?? newVisit();
let scene = sitDown();
let settling: number | undefined;

function sitDown(): Scene {
  visit = history.state ?? visit;
  history.replaceState(visit, "");
  const link = parseLink(new URL(location.href), visit);
  document.title = `${link.game.title} · Rock Paper Scissors`;
  return new Scene(link, shelf, draw);
}

function draw(): void {
  render(
    <Page scene={scene} shelf={shelf} actions={actions} />,
    document.getElementById("page") as HTMLElement,
  );
}

function catchUp(): void {
  shelf.load();
  if (scene.isCurrent) draw();
  else scene = sitDown();
}

function catchUpSoon(): void {
  clearTimeout(settling);
  settling = window.setTimeout(catchUp, SETTLE_MS);
}

/** Resolves once a new scene has been drawn, and waits for an answer. */
const drawn = () => new Promise((resolve) => setTimeout(resolve));

async function startOver(): Promise<void> {
  if (shelf.isStale) shelf.load();
  scene = sitDown();
  await drawn();
  returnToBoard();
}

const actions: Actions = {
  async answer(text) {
    if (shelf.isStale) {
      catchUp();
      await drawn();
    }
    // A game that another tab has just finished or cleared has nothing to finish.
    if (text !== null || scene.rounds.length > 0) scene.answer(text);
  },
  playAgain() {
    scene.dismiss();
    void startOver();
  },
  chooseOpponent(name) {
    history.replaceState(visit, "", withPart(location.href, "opponent", name));
    scene = sitDown();
  },
  openSeed(seed) {
    history.pushState(newVisit(), "", withPart(location.href, "seed", `${seed}`));
    void startOver();
  },
  clear() {
    if (!confirm("Delete all the games kept in this browser, and what the opponents have learnt?"))
      return;
    shelf.clear();
    void startOver();
  },
};

listenForKeys((letter) => scene.link.game.playedWith === "moves" && actions.answer(letter));
ignoreSecondClicks();

addEventListener("popstate", () => {
  scene = sitDown();
});
addEventListener("storage", catchUpSoon);
shelf.onClearedElsewhere(catchUpSoon);
// A page that comes back from the browser's cache has missed the events meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
