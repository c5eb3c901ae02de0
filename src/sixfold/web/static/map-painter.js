// Turns a drag or a key on the map into a "paint" button press. The server paints, and builder.js or setup.js shows the result.
const form = document.querySelector("#builder, #setup");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TALL = Math.sqrt(3);
let cursor = [0, 0]; // column and row, from 0
let stroke = null; // { hexes: by label, from: its first hex, last: the pointer's latest point }

const canvas = () => document.getElementById("canvas");
const board = () => canvas().querySelector(".board");
const measure = (name) => Number(canvas().dataset[name]);
const tool = () => form.elements.tool.value;
const onMap = ([column, row]) => column >= 0 && row >= 0 && column < measure("columns") && row < measure("rows");
const label = (hex) => hex.map((index) => String(index + measure("first")).padStart(2, "0")).join("");

// A map with pointy tops is one with flat tops, with across and down swapped.
const pointy = () => "pointy" in canvas().dataset;
const flat = ([across, down]) => (pointy() ? [down, across] : [across, down]);
const marksBlocks = () => form.querySelector("[name=tool]:checked").hasAttribute("data-block");

function centre(hex) {
  const [column, row] = flat(hex);
  return flat([1 + 1.5 * column, TALL * (0.5 + row + (column % 2) / 2)]).map((radii) => measure("margin") + radii * measure("radius"));
}

function near([column, row], reach) {
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return offsets.flatMap((across) => offsets.map((down) => [column + across, row + down])).filter(onMap);
}

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY) / measure("radius");

function hexAt(point) {
  const [across, down] = flat(point).map((units) => (units - measure("margin")) / measure("radius"));
  const around = near(flat([Math.floor(across / 1.5), Math.floor(down / TALL)]), 1);
  const [nearest] = around.sort((one, other) => apart(point, centre(one)) - apart(point, centre(other)));
  return nearest && apart(point, centre(nearest)) <= 1 ? nearest : null;
}

function underBrush(hex) {
  const reach = (!marksBlocks() && Number(form.elements.brush.value)) || 0;
  return near(hex, reach).filter((other) => apart(centre(hex), centre(other)) < reach * TALL + 0.1);
}

function outline(name, hexes) {
  const path = board().querySelector(`.${name}`) ?? board().appendChild(document.createElementNS(board().namespaceURI, "path"));
  const radius = measure("radius");
  const [half, high] = [radius / 2, (radius * TALL) / 2];
  const [start, ...sides] = [[-radius, 0], [half, -high], [radius, 0], [half, high], [-half, high], [-radius, 0]].map(flat);
  const shape = `m${start}l${sides.join(" ")}z`;
  path.setAttribute("class", name);
  path.setAttribute("d", hexes.map((hex) => `M${centre(hex)}${shape}`).join(""));
  return path;
}

function pointAt(hex) {
  cursor = hex;
  document.getElementById("pointed").textContent = `Hex ${label(hex)}`;
  return outline("brush", tool() === "pan" ? [] : underBrush(hex));
}

function press(value) {
  const button = form.appendChild(Object.assign(document.createElement("button"), { name: "do", value, hidden: true }));
  form.requestSubmit(button);
  button.remove();
}

function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board().getScreenCTM().inverse());
  return [x, y];
}

function block(from, to) {
  const [columns, rows] = from.map((end, axis) => Array.from({ length: Math.abs(end - to[axis]) + 1 }, (_, step) => Math.min(end, to[axis]) + step));
  return columns.flatMap((column) => rows.map((row) => [column, row]));
}

// A quick drag reports few points, so the hexes between them are painted too.
function extend(point) {
  const steps = Math.ceil(2 * apart(stroke.last, point)) || 1;
  for (let step = 1; step <= steps; step++) {
    const hex = hexAt(point.map((end, axis) => stroke.last[axis] + ((end - stroke.last[axis]) * step) / steps));
    if (!hex) continue;
    stroke.from ??= hex;
    if (marksBlocks()) stroke.hexes.clear();
    for (const each of marksBlocks() ? block(stroke.from, hex) : underBrush(hex)) stroke.hexes.set(label(each), each);
  }
  stroke.last = point;
  outline("wet-paint", [...stroke.hexes.values()]);
}

form.addEventListener("pointerdown", (event) => {
  if (event.button || !event.target.closest("#canvas .board")) return;
  canvas().setPointerCapture(event.pointerId);
  canvas().focus({ preventScroll: true });
  stroke = { hexes: new Map(), last: pointOf(event) };
  if (tool() !== "pan") extend(stroke.last);
});

form.addEventListener("pointermove", (event) => {
  if (!event.target.closest("#canvas")) return;
  if (stroke && tool() === "pan") return event.pointerType === "mouse" && canvas().scrollBy(-event.movementX, -event.movementY);
  if (stroke) extend(pointOf(event));
  const hex = hexAt(pointOf(event));
  if (hex) pointAt(hex);
});

for (const ending of ["pointerup", "pointercancel"]) {
  form.addEventListener(ending, () => {
    if (stroke?.hexes.size) press(`paint:${tool()}:${[...stroke.hexes.keys()].join(" ")}`);
    stroke = null;
  });
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && "zy".includes(key) && !event.target.matches("textarea, input:not([type])")) {
    press(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (event.target === canvas() && event.key in ARROWS) {
    const ahead = cursor.map((index, axis) => index + ARROWS[event.key][axis]);
    pointAt(onMap(ahead) ? ahead : cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.target === canvas() && key === " " && tool() !== "pan") {
    press(`paint:${tool()}:${underBrush(cursor).map(label).join(" ")}`);
  } else return;
  event.preventDefault();
});

form.addEventListener("click", ({ target }) => target.matches("[data-print]") && print());
// Each answer from the server replaces the drawing, and the brush with it.
new MutationObserver(() => form.ariaBusy === "false" && document.activeElement === canvas() && onMap(cursor) && pointAt(cursor)).observe(form, { attributeFilter: ["aria-busy"] });
