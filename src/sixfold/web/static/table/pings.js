// Pointing at the board: press Point and click, or use the arrows and Enter; or Alt-click.
// Everyone who is told sees a ring there for a while.
import { remember, visitTo } from "../visits.js";
import { reveal, sizeOf, visible } from "./camera.js";
import { all, on, presentBoard, shownBoard, svg, table } from "./page.js";

const SHOWN_MS = 8000;
const STEP = 24; // pixels for each press of an arrow
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let sight = null; // where the keyboard is aiming, in the board's units
const until = new Map(); // by a ping's time: when it fades
const button = () => table.querySelector("[data-point]");
const aiming = () => button()?.ariaPressed === "true";

function aim(armed) {
  button().ariaPressed = String(armed);
  table.classList.toggle("pointing", armed);
  sight = null;
  draw();
}

function ring(board, { x, y }, words) {
  const ping = svg("g", { class: "ping", transform: `translate(${x} ${y}) scale(${1 / visible(board).scale})` });
  ping.append(svg("circle", { r: 22, class: "ripple" }), svg("circle", { r: 22 }), svg("text", { y: -30 }, words));
  board.append(ping);
}

// It starts in the middle of what shows, and stays on the board.
function moveSight([across, down]) {
  const board = presentBoard();
  const { left, top, width, height, scale } = visible(board);
  const { x, y } = sight ?? { x: left + width / 2, y: top + height / 2 };
  const moved = (from, by, most) => Math.min(Math.max(from + (by * STEP) / scale, 0), most);
  sight = { x: moved(x, across, sizeOf(board).width), y: moved(y, down, sizeOf(board).height) };
  reveal({ ...sight, width: 30, height: 30 });
  draw();
}

function draw() {
  const { here, pings } = table.querySelector("main").dataset;
  const board = presentBoard();
  for (const old of all(".ping")) old.remove();
  if (sight && aiming()) ring(board, sight, "Arrows, then Enter");
  if (!pings || document.hidden || board !== shownBoard()) return;
  for (const { by, x, y, when } of JSON.parse(pings)) {
    if (when > (visitTo(here).ping ?? 0)) {
      remember(here, { ping: when });
      until.set(when, Date.now() + SHOWN_MS);
      setTimeout(draw, SHOWN_MS + 20);
      reveal({ x, y, width: 60, height: 60 });
    }
    if (until.get(when) > Date.now()) ring(board, { x, y }, by);
  }
}

function send({ x, y }) {
  const body = new URLSearchParams(new FormData(button().form));
  body.delete("words");
  body.set("x", Math.round(x));
  body.set("y", Math.round(y));
  fetch(`${table.querySelector("main").dataset.here}/point`, { method: "POST", body }).catch(() => null); // live.js reports a lost connection
}

// It comes before the board's own listeners, so that pointing never gives an order.
function click(event) {
  if (event.target.closest("[data-point]")) {
    aim(!aiming());
    if (aiming() && !event.detail) moveSight([0, 0]); // pressed from the keyboard
    return aiming() && presentBoard().scrollIntoView({ block: "nearest" });
  }
  if (!button() || !(aiming() || event.altKey) || !presentBoard().contains(event.target)) return;
  event.stopImmediatePropagation();
  send(new DOMPoint(event.clientX, event.clientY).matrixTransform(presentBoard().getScreenCTM().inverse()));
  aim(false);
}

function press(event) {
  if (!aiming() || event.target !== button()) return;
  if (WAYS[event.key]) moveSight(WAYS[event.key]);
  else if (event.key === "Enter" && sight) {
    send(sight);
    aim(false);
  } else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

table.addEventListener("click", click, { capture: true });
table.addEventListener("keydown", press, { capture: true });
document.addEventListener("keydown", ({ key }) => key === "Escape" && aiming() && aim(false));
document.addEventListener("visibilitychange", draw);
on("swapped redrawn", () => {
  table.classList.toggle("pointing", aiming());
  requestAnimationFrame(draw); // once the camera has framed the board
});
