// Fetches the preview of what is pointed at, and shows it on the board and in the side panel.
// A passing one lasts while the pointer stays. A pinned one comes back when it leaves.
import { all, announce, on, pieceNamed, presentBoard, table } from "./page.js";
import { showPresent } from "./recap.js";

let fetched = new Map();
let latest = 0; // counts the wishes, so that a slow reply cannot replace a later one
let drawn = null;
export let pinned = null; // { at, target }

const panel = () => document.getElementById("preview");
const keyOf = ({ at = "", target = "" }) => `${at} ${target}`.toLowerCase();
export const isPinned = (pointing) => Boolean(pinned) && keyOf(pinned) === keyOf(pointing);
export const firstPlan = () => panel().querySelector(".option.first");
export const hasGhost = () => Boolean(pinned?.at);

async function load({ at = "", target = "" }) {
  const { here, seat } = table.querySelector("main").dataset;
  const token = table.querySelector("#decision [name=token]").value;
  const response = await fetch(`${here}/preview?${new URLSearchParams({ seat, token, at, target })}`);
  if (response.status === 409 && token === table.querySelector("#decision [name=token]")?.value) announce("stale");
  return response.status === 200 ? response.text() : "";
}

function previewOf(pointing) {
  const [key, cache] = [keyOf(pointing), fetched];
  if (!cache.has(key)) cache.set(key, load(pointing).catch(() => {
    cache.delete(key);
    announce("unreachable");
  }));
  return cache.get(key);
}

function draw(html, pointing) {
  const board = presentBoard();
  board.classList.toggle("pinned", Boolean(pinned));
  panel().classList.toggle("pinned", Boolean(pinned));
  if (html === drawn) return;
  drawn = html;
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html ?? "" });
  for (const layer of [".under", ".over"]) board.querySelector(layer).replaceChildren(...(content.querySelector(layer)?.childNodes ?? []));
  panel().replaceChildren(...all(".outlook", content));
  panel().hidden = !html;
  board.classList.toggle("previewing", Boolean(html));
  for (const piece of all(".aimed", board)) piece.classList.remove("aimed");
  const { target, at } = html ? { ...pointing, ...panel().firstChild.dataset } : {};
  for (const id of [target, at?.split("-")[0].toUpperCase(), at]) if (id) pieceNamed(id)?.classList.add("aimed");
  if (html) showPresent();
  announce("previewed");
}

// Resolves to the panel's content, or to nothing if there is no such preview or a later wish has overtaken it.
export async function show(pointing, pin = false) {
  const wish = ++latest;
  const html = pointing && document.getElementById("decision") ? await previewOf(pointing) : null;
  if (wish !== latest) return null;
  if (pointing && !html && pinned && !pin) return void (await show(pinned));
  if (pin) pinned = html ? pointing : null;
  draw(html || null, pointing);
  if (pin && html) document.getElementById("announcer").textContent = panel().innerText;
  return panel().firstChild;
}

export const leave = () => show(pinned);
export const unpin = () => show(null, true);

on("swapped", () => {
  fetched = new Map();
  pinned = drawn = null;
  latest += 1;
});
