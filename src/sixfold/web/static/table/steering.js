// The player's own pan and zoom: buttons, the wheel, dragging and pinching.
import { frame, panBy, zoom } from "./camera.js";
import { on, shownBoard, table } from "./page.js";

const DRAG_PIXELS = 6;
const pointers = new Map();
let dragged = false;

export const isDragging = () => dragged && pointers.size > 0;
const onBoard = (x, y) => new DOMPoint(x, y).matrixTransform(shownBoard().getScreenCTM().inverse());

on("click", ({ target }) => {
  const factor = target.closest("[data-zoom]")?.dataset.zoom;
  if (factor) zoom(Number(factor));
  else if (target.closest("[data-frame]")) frame();
});
table.addEventListener("wheel", (event) => {
  if (!event.target.closest(".canvas") || !(event.ctrlKey || shownBoard().matches(".zoomed, .gridded"))) return;
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, onBoard(event.clientX, event.clientY));
}, { passive: false });
on("pointerdown", ({ target, pointerId, clientX: x, clientY: y }) => {
  if (!pointers.size) dragged = false;
  if (target.closest(".board.zoomed")) pointers.set(pointerId, { x, y });
});
on("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const was = pointers.get(pointerId);
  if (!was) return;
  dragged ||= Math.hypot(x - was.x, y - was.y) > DRAG_PIXELS;
  if (!dragged) return;
  const other = [...pointers.values()].find((pointer) => pointer !== was);
  pointers.set(pointerId, { x, y });
  if (other) zoom(Math.hypot(x - other.x, y - other.y) / Math.hypot(was.x - other.x, was.y - other.y), onBoard(other.x, other.y));
  else panBy(was.x - x, was.y - y);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, ({ pointerId }) => pointers.delete(pointerId));

// The click that ends a drag picks nothing.
table.addEventListener("click", (event) => {
  if (dragged && event.detail) event.stopImmediatePropagation();
  dragged = false;
}, { capture: true });
