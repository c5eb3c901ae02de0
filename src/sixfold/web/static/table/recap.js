// Plays back, frame by frame, what has happened since the player last answered. It never holds up a decision.
import { announce, table } from "./page.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let timer;

const frames = () => [...table.querySelectorAll(".frame")];

function show(index) {
  clearTimeout(timer);
  if (!frames()[index].hidden) return;
  frames().forEach((frame, at) => (frame.hidden = at !== index));
  announce("redrawn");
}

export function playRecap(index = 0) {
  const all = frames();
  if (calm.matches) return show(all.length - 1);
  show(index);
  const pause = Math.min(900 + 110 * all[index].dataset.effects, 2400);
  if (index + 1 < all.length) timer = setTimeout(() => playRecap(index + 1), pause);
}

export function playUnseen(linesRead) {
  clearTimeout(timer);
  const first = frames().findIndex((frame) => frame.dataset.lastLine > linesRead);
  if (first < 0) return;
  table.querySelector(".stage").classList.remove("still");
  playRecap(first);
}

export function showPresent() {
  const all = frames();
  if (all.at(-1).hidden) show(all.length - 1);
}

table.addEventListener("click", (event) => {
  const step = event.target.closest("[data-step]")?.dataset.step;
  if (!step) return;
  const all = frames();
  table.querySelector(".stage").classList.remove("still");
  show(Math.max(0, Math.min(all.findIndex((frame) => !frame.hidden) + Number(step), all.length - 1)));
});
table.addEventListener("submit", () => clearTimeout(timer));
