// Keeps the acting counter and its targets large enough to tap. One that is out of view waits at the edge, pointing to where it is.
import { visible } from "./camera.js";
import { keyCounters } from "./framing.js";
import { all, clamp, distance, homeOf, pieceNamed } from "./page.js";

const LEAST_PIXELS = 45;
const RINGS = [0, 0.25, 0.5, 0.75, 1.05, 1.5, 2.1, 2.6, 3.2, 4.2]; // in counters, how far one may step aside
const WAYS = [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) => [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)]);

// Where the line from the middle of the view to a spot leaves the bounds.
function atTheEdge(spot, [left, top, right, bottom]) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const share = Math.min(1, (right - x) / Math.abs(spot.x - x), (bottom - y) / Math.abs(spot.y - y));
  return { x: x + (spot.x - x) * share, y: y + (spot.y - y) * share };
}

function near(wanted, size, [left, top, right, bottom]) {
  return RINGS.flatMap((ring) => WAYS.map(([x, y]) => ({ x: clamp(wanted.x + x * ring * size, left, right), y: clamp(wanted.y + y * ring * size, top, bottom) })));
}

function alongTheEdge(wanted, size, [left, top, right, bottom]) {
  const steps = (from, to) => Array.from({ length: Math.max((to - from) / (size / 4), 0) + 1 }, (_, index) => from + (index * size) / 4);
  const across = steps(left, right).flatMap((x) => [{ x, y: top }, { x, y: bottom }]);
  const down = steps(top, bottom).flatMap((y) => [{ x: left, y }, { x: right, y }]);
  return [wanted, ...across, ...down].sort((a, b) => distance(a, wanted) - distance(b, wanted));
}

export function spotlight(board) {
  const { left, top, width, height, scale } = visible(board);
  const taken = [];
  for (const counter of keyCounters(board)) {
    const home = homeOf(counter);
    const size = Math.max(home.width, LEAST_PIXELS / scale);
    const inside = (margin) => [left + margin, top + margin, left + width - margin, top + height - margin];
    const docked = distance(atTheEdge(home, inside(0)), home) > 1;
    const bounds = inside(size * (docked ? 0.76 : 0.52));
    const spots = docked ? alongTheEdge(atTheEdge(home, bounds), size, bounds) : near(home, size, bounds);
    const apart = (spot, other) => Math.max(Math.abs(spot.x - other.x), Math.abs(spot.y - other.y)) >= (size + other.size) * (docked ? 0.6 : 0.48);
    const spot = spots.find((each) => taken.every((other) => apart(each, other))) ?? spots[0];
    taken.push({ ...spot, size });
    counter.setAttribute("transform", `translate(${spot.x} ${spot.y}) scale(${size / 100})`);
    counter.classList.add("key");
    counter.classList.toggle("docked", docked);
    counter.querySelector(".pointer").setAttribute("transform", `rotate(${(Math.atan2(home.x - spot.x, spot.y - home.y) * 180) / Math.PI})`);
  }
}

// A band of ground has no spot of its own for a ghost, so one that would stand on a counter steps along the band.
export function putGhostsAside(board) {
  if (board.matches(".gridded")) return;
  for (const ghost of all(".ghost", board)) {
    const home = homeOf(ghost);
    const row = all(".counter", board).map(homeOf).filter((other) => Math.abs(other.y - home.y) < home.height / 2);
    const spots = [home.x, ...row.flatMap((other) => [other.x + other.width * 1.3, other.x - other.width * 1.3])];
    const free = spots.filter((x) => row.every((other) => Math.abs(other.x - x) >= other.width));
    const [x] = free.sort((a, b) => Math.abs(a - home.x) - Math.abs(b - home.x));
    ghost.setAttribute("transform", `translate(${x} ${home.y}) scale(${home.width / 100})`);
  }
}

export function putFiguresOnCounters(board) {
  for (const figure of all(".figure", board)) figure.setAttribute("transform", pieceNamed(figure.dataset.for, board).getAttribute("transform"));
}
