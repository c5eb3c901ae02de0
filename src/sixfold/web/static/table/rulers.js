// The numbers of a map's columns and rows, along the edges of the view at any zoom.
import { visible } from "./camera.js";
import { all, svg } from "./page.js";

const LEAST_GAP = 19; // pixels; closer numbers are thinned out
const GUTTER = { left: 20, top: 16 }; // as in table.css

function ticks(board, kind, place) {
  const named = new Map(all(`.axes .${kind}`, board).map((text) => [text.textContent, place(text)]));
  const [first, second] = named.values();
  const every = Math.ceil(LEAST_GAP / (second - first)) || 1;
  return [...named].filter((_, index) => index % every === 0);
}

export function drawRulers(board) {
  const canvas = board.closest(".canvas.ruled");
  if (!canvas) return;
  const { left, top, width, height, scale } = visible(board);
  const middle = (text) => Number(text.getAttribute("y")) - Number(text.parentNode.getAttribute("font-size")) / 3;
  const columns = ticks(board, "column", (text) => (text.getAttribute("x") - left) * scale).filter(([, x]) => x > 8 && x < width * scale - 8);
  const rows = ticks(board, "row", (text) => (middle(text) - top) * scale).filter(([, y]) => y > 8 && y < height * scale - 8);
  const rulers = svg("svg", { class: "rulers", "aria-hidden": "true" });
  rulers.append(
    ...columns.map(([name, x]) => svg("text", { x: x + GUTTER.left, y: GUTTER.top - 4 }, name)),
    ...rows.map(([name, y]) => svg("text", { x: GUTTER.left / 2 - 1, y: y + GUTTER.top + 4 }, name)),
  );
  canvas.querySelector(".rulers")?.remove();
  canvas.append(rulers);
}
