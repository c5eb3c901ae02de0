// Makes every label on a board large enough to read, and moves or hides any that would cover a more important one.
import { all, clamp } from "./page.js";

const LEAST_PIXELS = 11.2;
const LEAST_FIGURE_PIXELS = 13;
const MOST_CAPTION_GROWTH = 1.3; // beyond it only some captions would fit, and none is tidier
// The most important first. Each kind lists the places that it may take around its counter.
const KINDS = [
  [".pill.chance", ["here", "middle", "below", "above", "right", "left"]],
  [".pill.danger", ["here", "lower"]],
  [".pill.reason", ["here", "middle", "below"]],
  [".counter.key .pill.value", ["here"]],
  [".counter.key .name", ["here", "below", "above", "right", "left", "lower"]],
  [".pill.event", ["here", "lower"]],
  [".pill.value", ["here"]],
  [".pill.status", ["here", "higher"]],
  [".name", ["here", "below", "above", "right", "left"]],
  [".pill.badge", ["here", "higher"]],
  [".caption", ["here"]],
  [".wanted .label", ["here", "higher"]],
  [".label, .overlay text, .scenery", ["here", "lower"]],
  [".wanted .marks", ["here"]],
  ["text:not(.pill *, .axes *)", ["here"]],
];
const KEEPS_OFF_FACES = ".name, .caption, .label, .marks, .scenery, .heights text";

const overlap = (a, b, slack = 0) => a.left < b.right - slack && b.left < a.right - slack && a.top < b.bottom - slack && b.top < a.bottom - slack;
const shifted = (box, [x, y]) => ({ left: box.left + x, right: box.right + x, top: box.top + y, bottom: box.bottom + y });

function shift(place, box, face = box) {
  const level = (face.top + face.bottom - box.top - box.bottom) / 2;
  return {
    here: [0, 0],
    lower: [0, box.height],
    higher: [0, -box.height],
    above: [0, face.top - box.bottom - 2],
    below: [0, face.bottom - box.top + face.height * 0.16],
    middle: [0, level],
    left: [face.left - box.right - 2, level],
    right: [face.right - box.left + 2, level],
  }[place];
}

// Measuring is slow, so each label is measured once for each position of the camera. Boxes are from the board's corner.
let sizes = new WeakMap();
export const forgetLabels = () => (sizes = new WeakMap());

function measure(label, boxOf) {
  const box = boxOf(label);
  const { a, b } = label.getScreenCTM();
  const scale = Math.hypot(a, b);
  const least = label.matches(".chance") ? LEAST_FIGURE_PIXELS : LEAST_PIXELS;
  const grow = Math.max(1, least / (Number.parseFloat(getComputedStyle(label.querySelector("text") ?? label).fontSize) * scale));
  const [x, y] = [((grow - 1) * box.width) / 2, ((grow - 1) * box.height) / 2];
  const owner = label.closest(".counter")?.dataset.id ?? label.closest(".figure")?.dataset.for;
  const grown = new DOMRect(box.x - x, box.y - y, box.width * grow, box.height * grow);
  sizes.set(label, { label, scale, grow, owner, box: grown, sinks: label.matches(".name, .caption") ? y : 0 });
}

function measured(board) {
  const labels = new Map();
  for (const [selector, places] of KINDS) for (const label of all(selector, board)) if (!labels.has(label)) labels.set(label, places);
  const fresh = new Set([...labels.keys()].filter((label) => !sizes.has(label)));
  for (const label of fresh) label.style.transform = "";
  const corner = board.getBoundingClientRect();
  const boxOf = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return new DOMRect(x - corner.x, y - corner.y, width, height);
  };
  const shown = [...labels.keys()].filter((label) => label.getBoundingClientRect().width);
  for (const label of shown) if (fresh.has(label)) measure(label, boxOf);
  const faces = new Map(all(".counter, .ghost", board).map((counter) => [counter.dataset.id ?? counter, boxOf(counter.querySelector(".face"))]));
  return {
    room: boxOf(board),
    labels: shown.map((label) => ({ ...sizes.get(label), places: labels.get(label), face: faces.get(sizes.get(label).owner) })),
    faces: [...faces.values(), ...all(".arrow", board).map(boxOf)],
  };
}

export function arrangeLabels(board) {
  const { room, labels, faces } = measured(board);
  const placed = [];
  for (const { label, places, scale, grow, box, face, sinks } of labels) {
    const { x: left, y: top, width, height } = face ?? box;
    const inView = overlap(new DOMRect(left + width / 2, top + height / 2), room);
    const avoided = label.matches(KEEPS_OFF_FACES) ? faces : [];
    const wanted = inView && !(label.matches(".caption") && grow > MOST_CAPTION_GROWTH);
    const moves = (wanted ? places : []).map((place) => {
      const [x, y] = shift(place, box, face);
      const down = y + (place === "here" || place === "lower" ? sinks : 0);
      return [clamp(x, room.left - box.left, room.right - box.right), down];
    });
    const move = moves.find((each) => {
      const there = shifted(box, each);
      const cut = there.top < room.top - 2 || there.bottom > room.bottom + 2;
      return !cut && !placed.some((other) => overlap(there, other)) && !avoided.some((other) => overlap(there, other, 4));
    });
    label.classList.toggle("crowded", !move);
    if (!move) continue;
    placed.push(shifted(box, move));
    label.style.transform = `translate(${move[0] / scale}px, ${move[1] / scale}px) scale(${grow})`;
  }
}
