// Everything that draws a board on the screen, for the table and the replay. It is redone whenever the camera moves.
import "./terrain.js";
import "../zones.js";
import "./steering.js";
import { arrangeLabels, forgetLabels } from "./labels.js";
import { on, shownBoard } from "./page.js";
import { drawRulers } from "./rulers.js";
import { drawSmallMap } from "./small-map.js";
import { putFiguresOnCounters, putGhostsAside, spotlight } from "./spotlight.js";

on("moved", () => {
  drawRulers(shownBoard());
  drawSmallMap(shownBoard());
  spotlight(shownBoard());
  forgetLabels();
});
on("moved previewed", () => {
  putFiguresOnCounters(shownBoard());
  putGhostsAside(shownBoard());
  arrangeLabels(shownBoard());
});
