// The whole board in small, with a frame around the part that shows. A click on it goes there.
import { panTo, sizeOf, visible } from "./camera.js";
import { all, homeOf, on, svg, table } from "./page.js";

let drawn = null;

function draw(map, board) {
  const { width, height } = sizeOf(board);
  const radius = Math.max(width, height) / 45;
  const dots = all(".counter:not(.destroyed, .down, .gone)", board).map((counter) => {
    const { x, y } = homeOf(counter);
    const marks = [...counter.classList].filter((name) => name.startsWith("side-") || name === "subject");
    const square = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    return svg("rect", { class: ["dot", ...marks].join(" "), ...square, rx: marks.includes("side-1") ? radius : 0 });
  });
  const ground = all(".ground, .contour", board).map((part) => part.cloneNode());
  map.setAttribute("viewBox", board.dataset.size);
  map.replaceChildren(...ground, ...dots, svg("rect", { class: "window" }));
  drawn = board;
}

export function drawSmallMap(board) {
  const map = table.querySelector(".small-map");
  map.toggleAttribute("hidden", !board.matches(".zoomed"));
  if (!board.matches(".zoomed")) return;
  if (drawn !== board) draw(map, board);
  const { left: x, top: y, width, height } = visible(board);
  for (const [name, value] of Object.entries({ x, y, width, height })) map.querySelector(".window").setAttribute(name, value);
}

on("pointerdown pointermove", ({ target, buttons, clientX, clientY }) => {
  const map = buttons && target.closest(".small-map");
  if (map) panTo(new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse()));
});
