// The keyboard on the board: arrows point, Enter commits, and a place can be typed.
import { reveal } from "./camera.js";
import { all, homeOf, on, pieceNamed, presentBoard, table } from "./page.js";
import { pointingAt } from "./pointing.js";
import { firstPlan, hasGhost, pinned, show, unpin } from "./preview.js";
import { showPresent } from "./recap.js";

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let cursor = null;
let pointed = Promise.resolve();

const enemies = () => [...new Set(all(".figure", presentBoard()).map((figure) => pieceNamed(figure.dataset.for)))];

function point(piece, pointing = piece.matches(".counter") ? { target: piece.dataset.id } : pointingAt(piece)) {
  cursor = piece;
  reveal(homeOf(piece));
  pointed = show(pointing, true);
}

// The nearest piece that lies that way, with a step to the side counting double. A counter comes before the place under it.
function step([x, y]) {
  const pieces = [...new Set([...all(".counter:is(.pickable, .subject)", presentBoard()), ...enemies(), ...all(".pickable", presentBoard())])];
  const start = cursor ?? presentBoard().querySelector(".subject");
  if (!start) return pieces[0] && point(pieces[0]);
  const from = homeOf(start);
  const ahead = pieces
    .map((piece) => ({ piece, across: homeOf(piece).x - from.x, down: homeOf(piece).y - from.y }))
    .map(({ piece, across, down }) => ({ piece, along: across * x + down * y, aside: Math.abs(across * y - down * x) }))
    .filter(({ along }) => along > 1)
    .sort((a, b) => Math.round(a.along + 2 * a.aside) - Math.round(b.along + 2 * b.aside));
  if (ahead.length) point(ahead[0].piece);
}

async function turn(by) {
  await pointed;
  const facings = all("#preview .facings [data-at]");
  const now = facings.findIndex((button) => button.getAttribute("aria-pressed") === "true");
  if (facings.length) pointed = show({ ...pinned, at: facings.at((now + by) % facings.length).dataset.at }, true);
}

async function nextEnemy() {
  await pointed;
  const found = enemies();
  const enemy = found[(found.findIndex((each) => each.dataset.id === pinned?.target) + 1) % found.length];
  if (enemy) point(enemy, hasGhost() ? { at: pinned.at, target: enemy.dataset.id } : undefined);
}

// With several to choose from and none standing out, the focus goes to them.
async function commit() {
  table.classList.add("choosing");
  await pointed;
  if (firstPlan()) firstPlan().click();
  else table.querySelector("#preview :is(.option, .facings button)")?.focus();
  table.classList.remove("choosing");
}

async function enterTyped(input) {
  const at = input.value.trim();
  table.classList.add("choosing");
  const outlook = at && (await show({ at }, true));
  const facing = outlook && !at.includes("-") && outlook.querySelector(".facings [aria-pressed=true]");
  if (facing) facing.focus(); // a hex alone does not say which way to face
  else if (outlook) await commit();
  else {
    input.setCustomValidity("That is not a place in reach.");
    input.reportValidity();
    input.setCustomValidity("");
  }
  table.classList.remove("choosing");
}

export function focusBoard() {
  showPresent();
  presentBoard().closest("[tabindex]")?.focus({ preventScroll: true });
}

on("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const entering = /^Arrow(Left|Right)$/.test(key) && target.matches("#decision :is(.option, summary)");
  if (entering) focusBoard();
  const onBoard = entering || target.matches(".canvas");
  const turning = onBoard || target.closest(".facings");
  if (onBoard && WAYS[key]) step(WAYS[key]);
  else if (turning && (key === "," || key === "ArrowLeft")) turn(-1).then(focusBoard);
  else if (turning && (key === "." || key === "ArrowRight")) turn(1).then(focusBoard);
  else if (onBoard && key === "t") nextEnemy();
  else if (key === "Enter" && (onBoard || target.matches(".facings [aria-pressed=true]"))) commit();
  else if (key === "Enter" && target.matches("[data-place]")) enterTyped(target);
  else return;
  event.preventDefault();
});
on("input", ({ target }) => target.matches("[data-place]") && (target.value.trim() ? show({ at: target.value.trim() }, true) : unpin()));
on("swapped", () => (cursor = null));
