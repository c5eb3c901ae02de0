// Draws one event: its marks on the board, and its sentence and dice under it. A beat is a journal line with effects.
import { reveal } from "./camera.js";
import { all, table } from "./page.js";
import { sound } from "./sound.js";

const STANCES = ["destroyed", "down", "gone", "hiding"];
const MOST_DICE = 12;

export function beatsOf(frame) {
  let drawn = 0;
  return JSON.parse(frame.dataset.beats).map(([line, targets]) => ({ frame, line, targets, from: drawn, to: (drawn += targets.length) }));
}

// A frame's board is drawn as its step left it, so whoever has a blow still to come is stood up again until then.
function holdBack(counter, waits) {
  counter.dataset.stance ??= STANCES.find((stance) => counter.classList.contains(stance)) ?? "";
  counter.classList.toggle("awaiting", waits);
  if (counter.dataset.stance) counter.classList.toggle(counter.dataset.stance, !waits);
}

function caption(line) {
  table.querySelector(".beat")?.remove();
  if (!line) return;
  const beat = Object.assign(document.createElement("p"), { className: line.matches(".major") ? "beat major" : "beat", ariaHidden: "true" });
  const dice = all(".roll .dice", line).slice(-2).filter((roll) => roll.children.length <= MOST_DICE);
  beat.append(...dice.map((roll) => roll.cloneNode(true)), (line.querySelector("summary span") ?? line).textContent.trim());
  table.querySelector(".stage").append(beat);
}

function lookAt(marks, board) {
  const { left, right, top, bottom } = marks.at(-1).lastElementChild.getBoundingClientRect();
  const { x, y } = new DOMPoint((left + right) / 2, (top + bottom) / 2).matrixTransform(board.getScreenCTM().inverse());
  reveal({ x, y, width: 110, height: 110 });
}

export function showBeat({ frame, line, targets, from, to }) {
  const board = frame.querySelector(".canvas .board");
  for (const mark of all(".happened .mark", board)) {
    const order = Number(mark.style.getPropertyValue("--order"));
    mark.classList.toggle("past", order < from);
    mark.classList.toggle("now", order >= from && order < to);
  }
  const marks = all(".happened .now", board);
  const kinds = marks.flatMap((mark) => [...mark.classList]);
  const later = beatsOf(frame).flatMap((beat) => (beat.line > line ? beat.targets : []));
  for (const counter of all(".counter", board)) {
    holdBack(counter, later.includes(counter.dataset.id));
    counter.classList.toggle("struck", kinds.includes("hit") && targets.includes(counter.dataset.id));
  }
  for (const each of all(".story .line")) each.classList.toggle("unplayed", each.dataset.line > line);
  const told = table.querySelector(`.story [data-line="${line}"]`);
  caption(told);
  scrollJournal();
  if (marks.length) lookAt(marks, board);
  sound(told?.matches(".major") && kinds.includes("tag") ? ["fall"] : kinds);
}

export function clearBeat() {
  for (const counter of all(".counter.awaiting")) holdBack(counter, false);
  caption(null);
  scrollJournal();
}

function scrollJournal() {
  const journal = table.querySelector(".story .scroll");
  journal.scrollTop = journal.scrollHeight;
}
