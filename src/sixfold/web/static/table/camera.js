// Which part of the board shows. It frames each decision, and holds still while the decision is in view already.
import { bestView } from "./framing.js";
import { announce, clamp, on, shownBoard, table } from "./page.js";

const MOST_ZOOM = 8;
let view = null; // { size, x, y, scale, steered }: its middle, and pixels to a unit. Once steered, the scale is the player's.
let framed = null;

export function sizeOf(board) {
  board.dataset.size ??= board.getAttribute("viewBox");
  const [, , width, height] = board.dataset.size.split(" ").map(Number);
  return { width, height };
}

function measure(board) {
  const size = sizeOf(board);
  const room = board.getBoundingClientRect();
  return { size, room, whole: Math.min(room.width / size.width, room.height / size.height) };
}

// The part that shows, in the board's units, with its scale.
export function visible(board) {
  const { x, y, width, height } = board.viewBox.baseVal;
  return { left: x, top: y, width, height, scale: board.getBoundingClientRect().width / width };
}

function apply() {
  const board = shownBoard();
  const { size, room, whole } = measure(board);
  view.scale = clamp(view.scale, whole, whole * MOST_ZOOM);
  const [width, height] = [room.width / view.scale, room.height / view.scale];
  const within = (middle, length, all) => (length >= all ? all / 2 : clamp(middle, length / 2, all - length / 2));
  Object.assign(view, { x: within(view.x, width, size.width), y: within(view.y, height, size.height) });
  board.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].map((n) => n.toFixed(2)).join(" "));
  board.classList.toggle("zoomed", view.scale > whole * 1.01);
  announce("moved");
}

export function frame() {
  view = null;
  refresh();
}

function refresh() {
  const board = shownBoard();
  const { size, room, whole } = measure(board);
  if (!whole) return;
  if (table.querySelector("[data-cover]") || view?.size !== board.dataset.size) view = null; // where a player was looking is a secret too
  if (!view || board !== framed) {
    const { box, ...best } = bestView(board, size, room, whole);
    const holds = (axis, length) => Math.abs(box[axis] - view[axis]) + box[length] / 2 <= room[length] / view.scale / 2;
    const steady = view && box && view.scale > best.scale * 0.8 && view.scale < best.scale * 1.05 && holds("x", "width") && holds("y", "height");
    if (view?.steered) Object.assign(view, { x: best.x, y: best.y });
    else if (!steady) view = { ...best, size: board.dataset.size };
  }
  framed = board;
  apply();
}

export function zoom(factor, fixed = view) {
  const { whole } = measure(shownBoard());
  const scale = clamp(view.scale * factor, whole, whole * MOST_ZOOM);
  const shrink = view.scale / scale;
  Object.assign(view, { scale, steered: true, x: fixed.x + (view.x - fixed.x) * shrink, y: fixed.y + (view.y - fixed.y) * shrink });
  apply();
}

export function panTo({ x, y }) {
  Object.assign(view, { x, y });
  apply();
}

export function panBy(across, down) {
  panTo({ x: view.x + across / view.scale, y: view.y + down / view.scale });
}

// Pans as little as will bring a spot into view, with room around it.
export function reveal(spot, margin = 1.2) {
  const { width, height } = visible(shownBoard());
  const near = (axis, length, own) => {
    const slack = Math.max(length / 2 - margin * Math.min(own, 110), 0);
    return clamp(view[axis], spot[axis] - slack, spot[axis] + slack);
  };
  panTo({ x: near("x", width, spot.width), y: near("y", height, spot.height) });
}

let across = innerWidth;
on("swapped redrawn", refresh);
addEventListener("resize", () => {
  (innerWidth === across ? refresh : frame)(); // a phone's height changes as it scrolls
  across = innerWidth;
});
