// The second click of a double click, or a key held down, must not answer a question that the player has not seen.
import { table } from "./page.js";

const DOUBLE_TAP_MS = 400;
let pointerType = "mouse";
let last = { time: -Infinity, page: null };

// Whether the latest press was a finger's. Safari does not say so on the click itself.
export const byTouch = () => pointerType === "touch";

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => (pointerType = event.pointerType), { capture: true });
addEventListener("click", (event) => {
  if (!event.detail) return; // made by a key or a script
  const page = table.querySelector("main");
  const repeated = event.detail > 1 || (byTouch() && event.timeStamp - last.time < DOUBLE_TAP_MS);
  const unseen = repeated && page !== last.page;
  last = { time: event.timeStamp, page };
  if (unseen) swallow(event);
}, { capture: true });
addEventListener("keydown", (event) => {
  const answers = event.key === "Enter" || (/^[\w ]$/.test(event.key) && !event.target.matches("input"));
  if (event.repeat && answers) swallow(event);
}, { capture: true });
