// The parts of the table that several modules need. Each is looked up afresh, since every answer replaces them.
export const table = document.getElementById("table");
export const all = (selector, within = table) => [...within.querySelectorAll(selector)];
export const shownBoard = () => table.querySelector(".frame:not([hidden]) .canvas .board");
export const presentBoard = () => all(".canvas .board").at(-1);
export const pieceNamed = (id, board = presentBoard()) => board.querySelector(`[data-id="${CSS.escape(id)}"]`);
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

// "swapped": the page is new. "redrawn": another board shows. "moved": the camera has. "previewed": the preview has changed.
// "heard": another screen's move has just been shown.
// "stale": the question has been answered elsewhere. "unreachable": the server is not answering.
export const announce = (name) => table.dispatchEvent(new Event(name));

export function on(names, listener) {
  for (const name of names.split(" ")) table.addEventListener(name, listener);
}

export function svg(name, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

const homes = new WeakMap();

// Where the server drew a counter or a place, in the board's units. The board must be showing.
export function homeOf(piece) {
  if (!homes.has(piece)) {
    const matrix = piece.transform.baseVal[0]?.matrix;
    const scale = piece.transform.baseVal[1]?.matrix.a;
    const { x, y, width, height } = scale ? { x: -50 * scale, y: -50 * scale, width: 100 * scale, height: 100 * scale } : piece.getBBox();
    homes.set(piece, { x: (matrix?.e ?? 0) + x + width / 2, y: (matrix?.f ?? 0) + y + height / 2, width, height });
  }
  return homes.get(piece);
}

// Like a DOMRect, but much quicker to read.
export const rect = (left, top, width, height) => ({ left, top, width, height, right: left + width, bottom: top + height });

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export function boxAround(spots, margin = 0) {
  const left = Math.min(...spots.map((spot) => spot.x - spot.width / 2)) - margin;
  const top = Math.min(...spots.map((spot) => spot.y - spot.height / 2)) - margin;
  const width = Math.max(...spots.map((spot) => spot.x + spot.width / 2)) + margin - left;
  const height = Math.max(...spots.map((spot) => spot.y + spot.height / 2)) + margin - top;
  return { x: left + width / 2, y: top + height / 2, width, height };
}
