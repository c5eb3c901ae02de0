// A hex map's terrain is sent once. Later boards come with an empty stand-in, and the terrain moves to the one that shows.
import { all, on, presentBoard, shownBoard } from "./page.js";

let kept = new Map();

// For a request's headers, so that the reply can leave it out.
export const terrainHeld = () => ({ "X-Terrain": presentBoard().querySelector(".terrain")?.dataset.map ?? "" });

on("swapped redrawn", () => {
  const parts = all(".canvas .terrain");
  kept = new Map(parts.map((part) => [part.dataset.map, kept.get(part.dataset.map)]));
  for (const part of parts) if (part.firstChild) kept.set(part.dataset.map, part);
  const standIn = shownBoard().querySelector(".terrain:empty");
  const terrain = kept.get(standIn?.dataset.map);
  if (!terrain) return;
  if (terrain.isConnected) terrain.replaceWith(standIn.cloneNode());
  standIn.replaceWith(terrain);
});
