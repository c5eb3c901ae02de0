// Pan and zoom. The view is kept from one answer to the next for as long as the board keeps its size.
const table = document.getElementById("table");
const MOST_ZOOM = 8;
const DRAG_PIXELS = 6;
const HEX = 104; // across the flats, in the board's units
const HEX_PIXELS = { least: 26, most: 58 };
let view = null; // { size, x, y, scale }, with x and y the middle of the view
let drag = null;
let framed = null; // the board that the view was last fitted to
let steered = false; // once the player zooms, the scale is theirs

const shown = () => table.querySelector(".frame:not([hidden]) .canvas .board");

function sizeOf(board) {
  board.dataset.size ??= board.getAttribute("viewBox");
  return board.dataset.size;
}

function apply() {
  if (table.querySelector("[data-cover]")) view = null; // where one player was looking is a secret too
  for (const board of table.querySelectorAll(".canvas .board")) {
    const [, , width, height] = sizeOf(board).split(" ").map(Number);
    const zoomed = view?.size === board.dataset.size && view.scale > 1;
    board.classList.toggle("zoomed", zoomed);
    if (!zoomed) {
      board.setAttribute("viewBox", board.dataset.size);
      continue;
    }
    const [w, h] = [width / view.scale, height / view.scale];
    view.x = Math.max(w / 2, Math.min(view.x, width - w / 2));
    view.y = Math.max(h / 2, Math.min(view.y, height - h / 2));
    board.setAttribute("viewBox", `${view.x - w / 2} ${view.y - h / 2} ${w} ${h}`);
  }
}

// A large hex map opens on the counters and the options, or on as much around the subject as stays readable.
function frameTheAction() {
  const board = [...table.querySelectorAll(".canvas .board.hexed")].at(-1);
  if (!board || board === framed) return;
  framed = board;
  const spots = (selector) => [...board.querySelectorAll(selector)].map((piece) => piece.transform.baseVal[0]?.matrix).filter(Boolean);
  const all = spots(".counter, .cell");
  const [, , width, height] = sizeOf(board).split(" ").map(Number);
  const room = shown().getBoundingClientRect();
  const pixels = HEX * Math.min(room.width / width, room.height / height);
  if (!all.length || !pixels) return;
  const span = (values) => [Math.min(...values) - 2 * HEX, Math.max(...values) + 2 * HEX];
  const [[left, right], [top, bottom]] = [span(all.map((at) => at.e)), span(all.map((at) => at.f))];
  const fits = Math.min(width / (right - left), height / (bottom - top));
  const scale = Math.max(1, HEX_PIXELS.least / pixels, Math.min(fits, HEX_PIXELS.most / pixels));
  if (!steered || view?.size !== board.dataset.size) view = { size: board.dataset.size, scale, x: (left + right) / 2, y: (top + bottom) / 2 };
  const [subject] = [...spots(".counter.subject"), ...spots(".pickable")];
  const outside = (at, middle, length) => Math.abs(at - middle) > length / view.scale / 2 - 2 * HEX;
  if (subject && (outside(subject.e, view.x, width) || outside(subject.f, view.y, height))) Object.assign(view, { x: subject.e, y: subject.f });
}

function refresh() {
  frameTheAction();
  apply();
}

function zoom(factor, pointer) {
  steered = true;
  const board = shown();
  const [, , width, height] = sizeOf(board).split(" ").map(Number);
  if (view?.size !== board.dataset.size) view = { size: board.dataset.size, x: width / 2, y: height / 2, scale: 1 };
  const scale = Math.max(1, Math.min(view.scale * factor, MOST_ZOOM));
  const fixed = pointer ? new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(board.getScreenCTM().inverse()) : view;
  const shrink = view.scale / scale;
  view = { size: view.size, scale, x: fixed.x + (view.x - fixed.x) * shrink, y: fixed.y + (view.y - fixed.y) * shrink };
  apply();
}

table.addEventListener("click", ({ target }) => {
  const factor = target.closest("[data-zoom]")?.dataset.zoom;
  if (factor) zoom(Number(factor));
});
table.addEventListener("wheel", (event) => {
  if (!event.target.closest(".canvas") || !(event.ctrlKey || shown().classList.contains("zoomed"))) return;
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, event);
}, { passive: false });
table.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  drag = target.closest(".board.zoomed") ? { clientX, clientY, x: view.x, y: view.y, moved: false } : null;
});
table.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
  if (!drag || !buttons) return;
  const [dx, dy] = [clientX - drag.clientX, clientY - drag.clientY];
  drag.moved ||= Math.hypot(dx, dy) > DRAG_PIXELS;
  const pixels = shown().getScreenCTM().a;
  Object.assign(view, { x: drag.x - dx / pixels, y: drag.y - dy / pixels });
  apply();
});
// The click that ends a drag picks nothing.
table.addEventListener("click", (event) => {
  if (drag?.moved) event.stopImmediatePropagation();
  drag = null;
}, { capture: true });
table.addEventListener("redrawn", apply);
new MutationObserver(refresh).observe(table, { childList: true });
refresh();
