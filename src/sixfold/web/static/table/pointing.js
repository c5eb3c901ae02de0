// The mouse and the finger on the board. Pointing or a first tap previews, and a click or a second tap commits.
import { sendPlan } from "./answers.js";
import { byTouch } from "./double-click.js";
import { all, on, presentBoard, table } from "./page.js";
import { firstPlan, hasGhost, isPinned, leave, pinned, show, unpin } from "./preview.js";
import { showPresent } from "./recap.js";
import { isDragging } from "./steering.js";

let hovered = "";
let next = null; // what to show once the preview that is on its way has come
let following = false;
let choosing = false;

// A place with a pinned ghost stays part of what is pointed at, so an enemy is weighed from there.
export function pointingAt(piece) {
  if (piece.matches(".arrow")) return { at: piece.dataset.at };
  const target = piece.dataset.for ?? (piece.matches(".counter") ? piece.dataset.id : "");
  if (!target) return { at: piece.dataset.id };
  const isEnemy = presentBoard().querySelector(`.over .figure[data-for="${CSS.escape(target)}"]`);
  return hasGhost() && isEnemy ? { at: pinned.at, target } : { target };
}

function pieceUnder({ target, clientX, clientY }) {
  if (!document.getElementById("decision") || !presentBoard().contains(target)) return null;
  const piece = target.closest(".arrow, .figure, .pickable, .counter");
  if (!piece?.matches(".counter:not(.pickable, .subject)") || presentBoard().querySelector(`.figure[data-for="${CSS.escape(piece.dataset.id)}"]`)) return piece;
  // A friend or a wreck passes the pointer on to the place under it.
  const side = [...piece.classList].find((name) => name.startsWith("side-"));
  const isEnemy = table.querySelector(`.gridded .counter.subject:not(.${side})`) && piece.matches(":not(.destroyed, .down, .gone, .side-none, .side-2)");
  const under = document.elementsFromPoint(clientX, clientY).map((each) => each.closest(".pickable:not(.counter)"));
  return isEnemy ? piece : (under.find(Boolean) ?? piece);
}

async function choose(piece) {
  const pointing = pointingAt(piece);
  const again = isPinned(pointing) || (piece.matches(".cell") && !pinned?.target && pinned?.at?.startsWith(`${pointing.at}-`));
  if (piece.matches(".arrow") && (again || !byTouch()) && piece.dataset.plan) return sendPlan(piece.dataset.plan);
  const outlook = await show(again ? pinned : pointing, true);
  const commits = byTouch() ? again : !piece.matches(".figure") && (again || outlook?.dataset.commit === "first-click");
  if (outlook && commits) firstPlan()?.click();
}

// One preview is asked for at a time, so that crossing the map skips the places on the way.
async function follow(wish) {
  next = wish;
  if (following) return;
  following = true;
  while (next) {
    [wish, next] = [next, null];
    await wish().catch(reportError);
  }
  following = false;
}

// Only a pointer that really moves counts, so that a new prompt under a resting one does not hide what just happened.
on("pointermove", (event) => {
  if ((!event.movementX && !event.movementY) || event.pointerType === "touch" || isDragging() || choosing) return;
  if (event.target.closest("#preview, #decision .option")) return;
  const piece = pieceUnder(event);
  // With a ghost pinned, the way to its arrows and to the panel leads over other places.
  const pointing = piece && !(pinned && piece.matches(".cell, .place")) ? pointingAt(piece) : null;
  if (JSON.stringify(pointing) === hovered) return;
  hovered = JSON.stringify(pointing);
  follow(() => (pointing ? show(pointing) : leave()));
});

on("click", async (event) => {
  const { target } = event;
  const piece = pieceUnder(event);
  const listed = piece && all(`#decision:is([data-kind=share], [data-kind=several]) .option[data-points-at="${CSS.escape(piece.dataset.for ?? piece.dataset.id ?? "")}"]`)[0];
  const facing = target.closest(".facings [data-at]")?.dataset.at;
  next = null;
  if (listed) listed.click();
  else if (facing) {
    await show({ ...pinned, at: facing }, true);
    table.querySelector(".facings [aria-pressed=true]")?.focus({ preventScroll: true });
  } else if (piece && table.ariaBusy !== "true") {
    choosing = true;
    table.classList.add("choosing");
    await choose(piece);
    choosing = false;
    table.classList.remove("choosing");
  } else if (target.closest(".canvas, [data-unpin]")) {
    showPresent();
    unpin();
  }
});

on("swapped", () => {
  hovered = "";
  next = null;
});
