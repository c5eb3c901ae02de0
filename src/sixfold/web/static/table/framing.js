// What a board is about just now, and the view that shows it best.
import { all, boxAround, clamp, distance, homeOf, pieceNamed } from "./page.js";

const COUNTER_PIXELS = { cramped: 33, roomy: 45, most: 64 };
const PLACE_PIXELS = 64; // across, so that its name fits
const ROOMY_PIXELS = 700;
const MOST_KEY_COUNTERS = 16;
const MOST_HUDDLED = 4; // more neighbours than this, each enlarged, would push one another off their places

// The acting counter first, and then its targets, the nearest first. With no target, the nearest enemy stands in.
export function keyCounters(board) {
  if (!board.closest(".canvas[role]")) return [];
  const subject = board.querySelector(".counter.subject");
  const shot = all(".standing .figure.shot", board).map((figure) => pieceNamed(figure.dataset.for, board));
  const targets = [...new Set([...all(".counter.pickable", board), ...shot])].filter((counter) => counter !== subject);
  if (!subject) return targets.slice(0, MOST_KEY_COUNTERS);
  const nearest = (counters) => counters.sort((a, b) => distance(homeOf(a), homeOf(subject)) - distance(homeOf(b), homeOf(subject)));
  const side = [...subject.classList].find((name) => name.startsWith("side-"));
  const enemies = board.matches(".gridded") ? all(`.counter:not(.${side}, .side-none, .destroyed, .down, .gone)`, board) : [];
  return [subject, ...(targets.length ? nearest(targets) : nearest(enemies).slice(0, 1))].slice(0, MOST_KEY_COUNTERS);
}

function markedSpots(board) {
  const { x, y, width, height } = board.querySelector(".happened").getBBox();
  return width || height ? [{ x: x + width / 2, y: y + height / 2, width, height }] : [];
}

// Where the last line of what happened ends.
function lastBlow(board) {
  const matrix = all(".happened .mark:not(.tag) > g", board).at(-1)?.transform.baseVal[0].matrix;
  return matrix ? [{ x: matrix.e, y: matrix.f, width: 200, height: 200 }] : [];
}

// `room` is in pixels, and `whole` is the scale at which all of the board fits it. Scales are pixels to a unit.
export function bestView(board, size, room, whole) {
  const centre = { x: size.width / 2, y: size.height / 2, scale: whole };
  const keys = keyCounters(board).map(homeOf);
  const counters = all(".counter", board).map(homeOf);
  const counter = Math.max(...counters.map((spot) => spot.width), 0) || 80;
  const gridded = board.matches(".gridded");
  const fit = (box) => Math.min(room.width / box.width, room.height / box.height);
  const huddled = keys.filter((one) => keys.some((other) => other !== one && distance(one, other) < counter * 1.5)).length > MOST_HUDDLED;
  const roomy = gridded && (room.width > ROOMY_PIXELS || huddled) ? COUNTER_PIXELS.roomy : COUNTER_PIXELS.cramped;
  const least = keys.length ? clamp(fit(boxAround(keys, counter * 0.5)) * counter, COUNTER_PIXELS.cramped, roomy) : roomy;
  const reach = all(".cell.pickable, .place:is(.subject, .pickable)", board).map(homeOf);
  const forPlaces = gridded ? 0 : PLACE_PIXELS / Math.min(...reach.map((place) => place.width));
  const leastScale = Math.max(gridded || keys.length ? least / counter : 0, forPlaces);
  if (!gridded && whole >= leastScale) return centre;
  const marked = board.closest(".canvas[role]") ? [] : markedSpots(board);
  const wanted = [[...keys, ...reach], marked, counters].find((spots) => spots.length);
  if (!wanted) return centre;
  const box = boxAround(wanted, counter * 0.9);
  const fits = fit(box);
  const scale = Math.max(whole, clamp(fits, leastScale, gridded ? COUNTER_PIXELS.most / counter : leastScale));
  // When not all of it fits, the counters come before the reach, and the first of them before the rest.
  const musts = fits >= scale ? [] : keys.length ? [boxAround(keys), { ...keys[0], width: counter * 2.4, height: counter * 2.4 }] : wanted === counters ? [counters[0]] : wanted === marked && gridded ? lastBlow(board) : all(".place.subject", board).map(homeOf);
  const lean = (axis, length) =>
    musts.reduce((middle, must) => {
      const slack = Math.max((room[length] / scale - must[length]) / 2 - counter * 0.5, 0);
      return clamp(middle, must[axis] - slack, must[axis] + slack);
    }, box[axis]);
  return { x: lean("x", "width"), y: lean("y", "height"), scale, box };
}
