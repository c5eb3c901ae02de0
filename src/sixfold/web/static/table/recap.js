// Plays what has happened since the player last answered, one event at a time, and only then shows the next question.
import { beatsOf, clearBeat, showBeat } from "./beats.js";
import { frame as frameDecision } from "./camera.js";
import { all, announce, on, table } from "./page.js";
import { setting } from "./settings.js";

const UNHURRIED = 14; // events; a longer run speeds up, to at most three times as fast
let timer;

const frames = () => all(".frame");
const playing = () => table.classList.contains("playing");

function show(shown) {
  if (!shown.hidden) return;
  frames().forEach((frame) => (frame.hidden = frame !== shown));
  announce("redrawn");
}

function finish() {
  clearTimeout(timer);
  if (!playing()) return;
  table.classList.remove("playing");
  table.querySelector(".stage").classList.add("still", "played");
  clearBeat();
  show(frames().at(-1));
  frameDecision();
  announce("played");
}

function play([beat, ...rest], pause) {
  if (!beat) return finish();
  timer = setTimeout(() => play(rest, pause), pause);
  show(beat.frame);
  showBeat(beat);
}

export function playUnseen(linesRead) {
  const beats = frames().flatMap(beatsOf).filter((beat) => beat.line > linesRead);
  const pause = setting("speed") * Math.max(Math.min(UNHURRIED / beats.length, 1), 1 / 3);
  if (!beats.length || !pause) return;
  table.classList.add("playing");
  play(beats, pause);
}

// Pointing at the board brings back the present, but does not cut playback short.
export function showPresent() {
  if (!playing()) show(frames().at(-1));
}

// The key or click that skips must not also answer the question behind it.
function skip(event) {
  if (!playing() || event.ctrlKey || event.metaKey || event.altKey) return;
  finish();
  if (event.target.closest("#bots-turn")) return;
  if (event.target.closest(".story form, dialog, .bar") && (event.type === "click" || event.target.matches("input"))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("keydown", skip, { capture: true });
addEventListener("click", skip, { capture: true });
on("swapped", () => {
  clearTimeout(timer);
  table.classList.remove("playing");
});
on("click", ({ target }) => {
  const step = target.closest("[data-step]")?.dataset.step;
  if (!step) return;
  table.querySelector(".stage").classList.remove("still", "played");
  const each = frames();
  show(each[Math.max(0, Math.min(each.findIndex((frame) => !frame.hidden) + Number(step), each.length - 1))]);
});
