// Pointing at the board: press Point and click, or Alt-click. Everyone who is told sees a ring there for a while.
import { remember, visitTo } from "../visits.js";
import { reveal, visible } from "./camera.js";
import { all, on, presentBoard, shownBoard, svg, table } from "./page.js";

const SHOWN_MS = 8000;
const until = new Map(); // by a ping's time: when it fades
const button = () => table.querySelector("[data-point]");
const aiming = () => button()?.ariaPressed === "true";

function aim(armed) {
  button().ariaPressed = String(armed);
  table.classList.toggle("pointing", armed);
}

function draw() {
  const { here, pings } = table.querySelector("main").dataset;
  const board = presentBoard();
  for (const old of all(".ping")) old.remove();
  if (!pings || document.hidden || board !== shownBoard()) return;
  for (const { by, x, y, when } of JSON.parse(pings)) {
    if (when > (visitTo(here).ping ?? 0)) {
      remember(here, { ping: when });
      until.set(when, Date.now() + SHOWN_MS);
      setTimeout(draw, SHOWN_MS + 20);
      reveal({ x, y, width: 60, height: 60 });
    }
    if (!(until.get(when) > Date.now())) continue;
    const ping = svg("g", { class: "ping", transform: `translate(${x} ${y}) scale(${1 / visible(board).scale})` });
    ping.append(svg("circle", { r: 22, class: "ripple" }), svg("circle", { r: 22 }), svg("text", { y: -30 }, by));
    board.append(ping);
  }
}

function send(event) {
  const board = presentBoard();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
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
    return aiming() && presentBoard().scrollIntoView({ block: "nearest" });
  }
  if (!button() || !(aiming() || event.altKey) || !presentBoard().contains(event.target)) return;
  event.stopImmediatePropagation();
  send(event);
  aim(false);
}

table.addEventListener("click", click, { capture: true });
document.addEventListener("keydown", ({ key }) => key === "Escape" && aiming() && aim(false));
document.addEventListener("visibilitychange", draw);
on("swapped redrawn", () => {
  table.classList.toggle("pointing", aiming());
  requestAnimationFrame(draw); // once the camera has framed the board
});
