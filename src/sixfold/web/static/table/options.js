// Ties the list of options to the board: the one that is pointed at or has the focus lights up its piece and its lines.
import { reveal } from "./camera.js";
import { all, homeOf, on, pieceNamed, presentBoard, table } from "./page.js";
import { leave, pinned, show } from "./preview.js";
import { showPresent } from "./recap.js";
import "./sections.js";

const CLEAR_OF_THE_EDGE = 3; // in hexes: targets that are out of view wait there
const opened = new Set(); // the groups that the player has unfolded stay so
let lit = null;

function highlight(option) {
  if (option === lit) return;
  lit = option;
  for (const part of all(".pointed")) part.classList.remove("pointed");
  if (!option) return;
  const { key, pointsAt } = option.dataset;
  const lines = presentBoard().querySelector(`.preview[data-key="${CSS.escape(key)}"]`);
  const piece = pointsAt ? pieceNamed(pointsAt) : null;
  for (const part of [option, lines, piece]) part?.classList.add("pointed");
  if (pinned) return;
  if (piece?.matches(".cell") || lines?.querySelector(".move") || option.matches(".long, .on-board *")) show({ at: key });
  else leave();
}

export const reachableOptions = () => all("#decision :is(.option, summary)").filter((each) => each.matches("summary") || !each.closest("details:not([open]), [hidden]"));

on("pointermove", ({ target, movementX, movementY, pointerType }) => {
  if ((movementX || movementY) && pointerType !== "touch") highlight(target.closest("#decision .option"));
});
on("focusin", ({ target, relatedTarget }) => {
  if (!relatedTarget) return;
  if (target.closest("#decision .option")) showPresent();
  highlight(target.closest("#decision .option"));
});
on("pointerover focusin", ({ target }) => {
  const plan = target.closest("#preview .option")?.value;
  for (const routes of all(".other-plan")) routes.classList.toggle("pointed", routes.dataset.key === plan);
});
table.addEventListener("toggle", ({ target }) => target.dataset.group && opened[target.open ? "add" : "delete"](target.dataset.group), { capture: true });
on("swapped", () => {
  for (const group of all("details[data-group]")) group.open = opened.has(group.dataset.group);
  const hinted = table.querySelector("#decision .on-board .option.hinted");
  highlight(hinted);
  const place = hinted && pieceNamed(hinted.dataset.pointsAt);
  if (place) reveal(homeOf(place), CLEAR_OF_THE_EDGE);
});
