// Steps, scrubs and plays through a finished game. One moment is fetched at a time, and the latest wish wins.
import "./table/board.js";
import "./table/dialogs.js";
import { announce, table } from "./table/page.js";

const form = document.getElementById("scrubber");
const slider = form.elements.at;
const playButton = form.querySelector("[data-play]");
const board = () => document.getElementById("moment-board");
let loading = false;
let playing = false;
let timer;

function scrollJournal() {
  const journal = table.querySelector(".story .scroll");
  journal.scrollTop = journal.scrollHeight;
}

async function load() {
  form.querySelector("output").value = slider.value;
  if (loading) return;
  loading = true;
  table.ariaBusy = "true";
  try {
    while (board().dataset.number !== slider.value) {
      const url = `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;
      const response = await fetch(url, { headers: { "X-Fragment": "1" } });
      if (!response.ok) return location.assign(url);
      const parts = new DOMParser().parseFromString(await response.text(), "text/html").body.children;
      for (const part of [...parts]) document.getElementById(part.id).replaceWith(part);
      announce("redrawn");
      scrollJournal();
    }
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    form.querySelector(".alert").hidden = true;
  } catch {
    form.querySelector(".alert").hidden = false;
    setPlaying(false);
  } finally {
    loading = false;
    table.ariaBusy = "false";
  }
}

function go(number) {
  slider.value = number;
  return load();
}

function setPlaying(on) {
  playing = on;
  playButton.textContent = on ? "Pause" : "Play";
  clearTimeout(timer);
}

async function playOn(number) {
  await go(number);
  clearTimeout(timer);
  if (slider.value === slider.max) setPlaying(false);
  const pause = Math.min(900 + 110 * board().dataset.effects, 2400);
  if (playing) timer = setTimeout(() => playOn(slider.valueAsNumber + 1), pause);
}

form.addEventListener("click", ({ target }) => {
  if (target === playButton) {
    setPlaying(!playing);
    if (playing) playOn(slider.value === slider.max ? 1 : slider.valueAsNumber + 1);
  } else if (target.dataset.go) {
    setPlaying(false);
    go(slider.valueAsNumber + Number(target.dataset.go));
  }
});
form.addEventListener("input", ({ target }) => {
  setPlaying(false);
  if (target.name === "seat") location.assign(`?${new URLSearchParams({ step: board().dataset.state, seat: target.value })}`);
  else if (target.value) go(target.value);
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  const button = table.querySelector(`[data-hotkey="${CSS.escape(event.key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
scrollJournal();
announce("swapped");
if (form.elements.since && slider.value === "1" && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
  setPlaying(true);
  playOn(1);
}
