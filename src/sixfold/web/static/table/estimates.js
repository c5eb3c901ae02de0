// Asks for each option's estimated chance of winning, once the question has been on show for a moment.
import { all, on, table } from "./page.js";

const PAUSE_MS = 250;
let timer;

async function ask() {
  const form = table.querySelector("#decision[data-estimates]");
  if (!form || table.matches(".playing") || form.querySelector(".estimate")) return;
  const response = await fetch(form.dataset.estimates).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (form.querySelector(".estimate")) return;
  for (const estimate of all(".estimate", page)) form.querySelector(`.option[data-key="${CSS.escape(estimate.dataset.for)}"]`)?.append(estimate);
}

on("swapped played", () => {
  clearTimeout(timer);
  timer = setTimeout(ask, PAUSE_MS);
});
