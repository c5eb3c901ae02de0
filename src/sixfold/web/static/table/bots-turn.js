// A long turn of the bots comes in stints. This asks for each once the last has been shown, until the player stops it.
import { openDialog } from "./dialogs.js";
import { announce, on, table } from "./page.js";
import { terrainHeld } from "./terrain.js";

const GLANCE_MS = 600; // with nobody at the table and no playback, each position stays this long
const bar = document.getElementById("bots-turn");
const [stop, skip] = bar.querySelectorAll("button");
const stoppedKey = `stopped ${table.querySelector("main").dataset.here}`;
let hurried = false;
let asking = null;
let timer;
let show;

const form = () => document.getElementById("go-on");
const isStopped = () => sessionStorage.getItem(stoppedKey) === "yes";

async function ask() {
  if (!form() || asking || table.matches(".playing, [aria-busy=true]") || openDialog()) return;
  const body = new URLSearchParams(new FormData(form()));
  if (hurried) body.set("hurry", "yes");
  const { signal } = (asking = new AbortController());
  const response = await fetch(form().getAttribute("action"), { method: "POST", body, signal, headers: { "X-Fragment": "1", "X-Stints": "1", ...terrainHeld() } }).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  asking = null;
  if (signal.aborted) return carryOn();
  if (html) return show(html, hurried);
  setStopped(true);
  if (!response) announce("unreachable");
}

function carryOn() {
  clearTimeout(timer);
  bar.hidden = !form();
  if (!form()) {
    hurried = false;
    return sessionStorage.removeItem(stoppedKey);
  }
  bar.querySelector("span").textContent = isStopped() ? "The bots have stopped." : "The bots are moving…";
  stop.textContent = isStopped() ? "Go on" : "Stop";
  if (!isStopped()) timer = setTimeout(ask, form().matches("[data-watched]") && !hurried ? GLANCE_MS : 0);
}

function setStopped(stopped) {
  sessionStorage.setItem(stoppedKey, stopped ? "yes" : "no");
  if (stopped) hurried = false;
  carryOn();
}

// `swap` is given each new page, and whether to leave out its playback.
export function driveBots(swap) {
  show = swap;
}

stop.addEventListener("click", () => setStopped(!isStopped()));
skip.addEventListener("click", () => {
  hurried = true;
  setStopped(false);
});
addEventListener("keydown", ({ key }) => key === "Escape" && form() && !openDialog() && setStopped(true), { capture: true });
on("submit", ({ target }) => {
  asking?.abort();
  hurried ||= target.getAttribute("action").endsWith("/finish");
});
on("swapped played", carryOn);
table.addEventListener("close", carryOn, { capture: true });
