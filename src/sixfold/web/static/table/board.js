// Everything that draws a board on the screen, for the table and the replay. It is redone whenever the camera moves.
import "../zones.js";
import "./steering.js";
import { arrangeLabels } from "./labels.js";
import { on, shownBoard } from "./page.js";
import { drawRulers } from "./rulers.js";
import { drawSmallMap } from "./small-map.js";
import { spotlight } from "./spotlight.js";

on("moved", () => {
  drawRulers(shownBoard());
  drawSmallMap(shownBoard());
});
on("moved previewed", () => {
  spotlight(shownBoard());
  arrangeLabels(shownBoard());
});
