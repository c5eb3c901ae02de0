// Makes every label on a board large enough to read, and wraps, moves or hides any that would cover a more important one.
import { all, clamp, pieceNamed, rect } from "./page.js";
import { unwrap, wrap, wrapped } from "./wrapping.js";

const LEAST_PIXELS = 11.2;
const LEAST_FIGURE_PIXELS = 13;
const MOST_EVENT_PIXELS = 17;
const LEAST_CAPTIONED_PIXELS = 48; // under smaller counters only some captions would fit, and none is tidier
const GAP = 3;
const NUDGE = 5;
const NEARBY = ["here", "west", "east", "low", "high"];
const AROUND = [...NEARBY, "below", "above", "right", "left"];
// The most important first. Each kind lists the places that it may take around its counter.
const KINDS = [
  [".pill.chance", ["here", "middle", "below", "above", "right", "left"]],
  [".pill.danger", ["here", "lower"]],
  [".pill.reason", ["here", "middle", "below"]],
  [".counter.subject .pill.value", ["here"]],
  [".counter.subject .name", [...AROUND, "lower", "foot"]],
  [".gridded .counter.key .pill.value", ["here"]],
  [".counter.docked .name", ["left", "right", ...AROUND]], // those at the edge stand too close for a name between them
  [".counter.key .name", [...AROUND, "lower"]],
  [".counter.key .pill.value", ["here", "low", "farLow"]],
  [".pill.event", ["here", "low", "high", "lower", "higher"]],
  [".pill.value", ["here"]],
  [".scenic .label", ["here", "high", "low", "lower"]],
  [".pill.status", ["here", "low", "high", "above", "overhead", "underName", "right", "left"]],
  [".name", AROUND],
  [".pill.badge", ["here", "west", "farWest", "higher"]],
  [".caption", ["here", "low"]],
  ["[data-tile] .label", ["here", "high"]],
  [".wanted .label", ["here", "high", "low", "higher"]],
  [".label, .overlay text, .scenery", ["here", "high", "low", "lower"]],
  [".wanted .marks", ["here"]],
  ["text:not(.pill *, .axes *)", ["here"]],
];
const KEEPS_OFF_FACES = ".name, .caption, .label, .marks, .scenery, .heights text";
const KEEPS_OFF_HEADS = ".status, .event"; // these may lie across a counter's foot

const overlap = (a, b, slack = 0) => a.left < b.right - slack && b.left < a.right - slack && a.top < b.bottom - slack && b.top < a.bottom - slack;
const shifted = (box, [x, y]) => ({ left: box.left + x, right: box.right + x, top: box.top + y, bottom: box.bottom + y });
const headOf = ({ left, top, width, height }) => rect(left + width / 4, top + height / 5, width / 2, height * 0.36);

function shift(place, box, face = box) {
  const level = (face.top + face.bottom - box.top - box.bottom) / 2;
  return {
    here: [0, 0],
    west: [-NUDGE, 0],
    farWest: [-3 * NUDGE, 0],
    east: [NUDGE, 0],
    low: [0, NUDGE],
    farLow: [0, 2 * NUDGE],
    high: [0, -NUDGE],
    lower: [0, box.height],
    higher: [0, -box.height],
    above: [0, face.top - box.bottom - 2],
    below: [0, face.bottom - box.top + face.height * 0.16],
    overhead: [0, face.top - box.bottom - Math.max(face.height * 0.16, 2 * NUDGE)],
    underName: [0, face.bottom - box.top + face.height * 0.16 + box.height],
    middle: [0, level],
    foot: [0, headOf(face).bottom - box.top],
    left: [face.left - box.right - 2, level],
    right: [face.right - box.left + 2, level],
  }[place];
}

// Measuring is slow, so each label is measured once for each position of the camera. Boxes are from the board's corner.
let sizes = new WeakMap();
export const forgetLabels = () => (sizes = new WeakMap());

// How wide a name may be before it reaches that of the next counter in its row.
function elbowRoom(face, faces) {
  const middle = (box) => (box.left + box.right) / 2;
  const beside = [...faces.values()].filter((other) => other !== face && other.top < face.bottom && face.top < other.bottom);
  return Math.max(Math.min(...beside.map((other) => Math.abs(middle(other) - middle(face)))) - GAP, face.width);
}

// A label that has grown stays inside its tile: the title at the top, and the marks at the foot.
function inTile(label, box, tile) {
  return label.matches(".marks") ? Math.min(0, tile.bottom - 2 - box.bottom) : Math.max(0, tile.top + 2 - box.top);
}

function measure(label, boxOf, faces, inRows) {
  const drawn = boxOf(label);
  const { a, b } = label.getScreenCTM();
  const scale = Math.hypot(a, b);
  const pixels = Number.parseFloat(getComputedStyle(label.querySelector("text") ?? label).fontSize) * scale;
  const em = clamp(pixels, label.matches(".chance") ? LEAST_FIGURE_PIXELS : LEAST_PIXELS, label.matches(".event") ? MOST_EVENT_PIXELS : Infinity);
  const grow = em / pixels;
  const [x, y] = [((grow - 1) * drawn.width) / 2, ((grow - 1) * drawn.height) / 2];
  const grown = rect(drawn.left - x, drawn.top - y, drawn.width * grow, drawn.height * grow);
  const owner = label.closest(".counter")?.dataset.id ?? label.closest(".figure")?.dataset.for;
  const tile = label.parentNode.dataset.tile && boxOf(pieceNamed(label.parentNode.dataset.tile, label.ownerSVGElement).firstElementChild);
  const room = tile ? tile.width - GAP : inRows && label.matches(".name") ? elbowRoom(faces.get(owner), faces) : Infinity;
  const broken = grown.width > room && wrapped(label, grown, room, em);
  const shapes = [broken, !(broken && tile) && { box: grown }].filter(Boolean).map(({ lines, box }) => {
    const sinks = label.matches(".name, .caption") ? drawn.top - box.top : 0;
    return { lines, box, sinks: tile ? inTile(label, box, tile) : sinks };
  });
  sizes.set(label, { label, scale, grow, owner, shapes });
}

function measured(board) {
  const labels = new Map();
  for (const [selector, places] of KINDS) for (const label of all(selector, board)) if (!labels.has(label)) labels.set(label, places);
  const fresh = new Set([...labels.keys()].filter((label) => !sizes.has(label)));
  for (const label of fresh) {
    label.style.transform = "";
    unwrap(label);
  }
  const corner = board.getBoundingClientRect();
  const boxOf = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return rect(x - corner.x, y - corner.y, width, height);
  };
  const faces = new Map(all(".counter, .ghost", board).map((counter) => [counter.dataset.id ?? counter, boxOf(counter.querySelector(".face"))]));
  const shown = [...labels.keys()].filter((label) => label.getBoundingClientRect().width);
  const inRows = !board.matches(".gridded");
  for (const label of shown) if (fresh.has(label)) measure(label, boxOf, faces, inRows);
  return {
    room: boxOf(board),
    labels: shown.map((label) => ({ ...sizes.get(label), places: labels.get(label), face: faces.get(sizes.get(label).owner) })),
    faces: [...faces.values(), ...all(".arrow", board).map(boxOf)],
  };
}

function firstFree(places, shapes, face, room, isFree) {
  for (const place of places) {
    for (const { lines, box, sinks } of shapes) {
      const [x, y] = shift(place, box, face);
      const move = [clamp(x, room.left - box.left, room.right - box.right), y + (NEARBY.includes(place) || place === "lower" ? sinks : 0)];
      const there = shifted(box, move);
      if (isFree(there, place)) return { lines, move, there };
    }
  }
}

export function arrangeLabels(board) {
  const { room, labels, faces } = measured(board);
  const heads = faces.map(headOf);
  const placed = [];
  for (const { label, places, scale, grow, shapes, face } of labels) {
    const { left, top, width, height } = face ?? shapes[0].box;
    const inView = overlap(rect(left + width / 2, top + height / 2, 0, 0), room);
    const avoided = label.matches(KEEPS_OFF_FACES) ? faces : label.matches(KEEPS_OFF_HEADS) ? heads : [];
    const wanted = inView && !(label.matches(".caption") && scale * 100 < LEAST_CAPTIONED_PIXELS);
    const isFree = (there, place) => {
      const cut = there.top < room.top - 2 || there.bottom > room.bottom + 2;
      const [parts, slack] = place === "foot" ? [heads, 4] : [avoided, avoided === heads ? 0 : 4];
      return !cut && !placed.some((other) => overlap(there, other)) && !parts.some((other) => overlap(there, other, slack));
    };
    const found = wanted && firstFree(places, shapes, face, room, isFree);
    label.classList.toggle("crowded", !found);
    if (!found) continue;
    const { lines, move, there } = found;
    const apart = label.matches(".pill") ? 0 : GAP; // so that two names do not read as one
    placed.push({ ...there, left: there.left - apart, right: there.right + apart });
    if (lines) wrap(label, lines);
    else unwrap(label);
    label.style.transform = `translate(${move[0] / scale}px, ${move[1] / scale}px) scale(${grow})`;
  }
}
