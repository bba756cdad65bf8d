import { render } from "preact";
import { parseMove } from "../core/answers.ts";
import { parseLink } from "./link.ts";
import { Page } from "./page.tsx";
import { Scene } from "./scene.ts";
import { Shelf } from "./shelf.ts";

const RELOAD_DELAY_MS = 200;

const shelf = new Shelf();
let scene: Scene;
let reloading: number | undefined;

function sitDown(): void {
  scene = new Scene(parseLink(new URL(location.href)), shelf.add, draw);
  document.title = `${scene.link.game.title} · Rock Paper Scissors`;
}

function draw(): void {
  const page = <Page scene={scene} shelf={shelf} onOpponent={chooseOpponent} onClear={clear} />;
  render(page, document.getElementById("page") as HTMLElement);
}

function chooseOpponent(name: string): void {
  const link = new URL(location.href);
  link.searchParams.set("opponent", name);
  history.replaceState(null, "", link);
  sitDown();
}

function clear(): void {
  if (!confirm("Delete all the games kept in this browser?")) return;
  shelf.clear();
  sitDown();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement)
    return;
  if (scene.link.game.playedWith !== "moves" || parseMove(event.key) === undefined) return;
  // Or else R, just after choosing an opponent, would choose "random" from the list.
  event.preventDefault();
  if (!event.repeat) scene.answer(event.key);
});

// Another tab has played or cleared. A clearing sends one event for each round.
addEventListener("storage", () => {
  clearTimeout(reloading);
  reloading = window.setTimeout(() => {
    shelf.load();
    draw();
  }, RELOAD_DELAY_MS);
});

addEventListener("hashchange", sitDown);
sitDown();
