// Shows each option's estimated chance of winning: unasked on a big choice, and otherwise at the press of a button.
import { all, on, table } from "./page.js";

const PAUSE_MS = 30; // a player who answers at once sets no work going
let timer;
let source;

const panel = () => table.querySelector("#decision .estimates");

function stop() {
  clearTimeout(timer);
  source?.close();
  for (const each of all(".estimates")) each.ariaBusy = "false";
}

function show(html, asked) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const found = all(".estimate", page);
  const summary = page.querySelector("p");
  // Sharpening starts again from the first game, so its early figures are rougher than those on show.
  if (!panel() || Number(summary.dataset.games) < Number(panel().dataset.games)) return;
  if (found.length) panel().dataset.games = summary.dataset.games;
  panel().querySelector("p").textContent = found.length || asked ? summary.textContent : "";
  const button = panel().querySelector("button");
  button.hidden = button.disabled = summary.matches("[data-final]");
  button.textContent = found.length ? "Sharpen them" : "Estimate the chances of winning";
  for (const estimate of found) {
    const option = table.querySelector(`#decision .option[data-key="${CSS.escape(estimate.dataset.for)}"]`);
    option?.querySelector(".estimate")?.remove();
    option?.append(estimate);
  }
}

function listen(asked) {
  stop();
  panel().ariaBusy = "true";
  if (asked && !panel().dataset.games) panel().querySelector("p").textContent = "The bots are playing the game out from each choice…";
  source = new EventSource(panel().dataset.from + (asked ? "&asked=yes" : ""));
  source.onmessage = ({ data }) => show(data, asked);
  source.onerror = () => {
    stop();
    if (asked && panel() && !panel().dataset.games) panel().querySelector("p").textContent = "There is no estimate just now.";
  };
  source.addEventListener("done", ({ data }) => {
    stop();
    show(data, asked);
  });
}

// A shared table keeps its question, and the estimates in it, when another player's news arrives.
// The work starts while the events are still playing, so it is often done when the question appears.
on("swapped", () => {
  if (panel()?.ariaBusy === "true") return;
  stop();
  if (!panel()?.matches("[data-unasked]") || table.querySelector(".estimate")) return;
  timer = setTimeout(() => panel() && listen(false), PAUSE_MS);
});
on("submit", stop);
on("click", ({ target }) => target.closest(".estimates button") && listen(true));
