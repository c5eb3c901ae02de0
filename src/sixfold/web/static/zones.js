// Which of a hex map's zones show: those switched on in its key, and one overlay at a time.
// A counter's own overlay takes the place of the chosen one while that counter is pointed at.
const table = document.getElementById("table") ?? document.body;
const REACH = "Reach";
const switched = new Map();
let chosen = null;

const all = (selector, within = table) => [...within.querySelectorAll(selector)];

function showOverlay(frame, pointed) {
  const zones = all(".board .zone[data-overlay]", frame);
  const buttons = all("[data-show]", frame);
  for (const button of buttons) button.hidden = button.dataset.show === REACH && !frame.querySelector(`.cell, .board [data-overlay="${REACH}"]`);
  const offered = buttons.filter((button) => !button.hidden).map((button) => button.dataset.show);
  const subject = frame.querySelector(".counter.subject")?.dataset.id;
  const own = pointed && zones.find((zone) => zone.dataset.owner === pointed);
  const overlay = own ? own.dataset.overlay : offered.includes(chosen) ? chosen : offered[0];
  for (const zone of zones) {
    zone.classList.toggle("off", zone.dataset.overlay !== overlay);
    if (zone.dataset.owner) zone.classList.toggle("idle", zone.dataset.owner !== (own ? pointed : subject));
  }
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.show === overlay);
  if (!own) for (const entry of all(".map-key [data-overlay]", frame)) entry.hidden = !zones.some((zone) => zone.dataset.zone === entry.textContent && !zone.matches(".off"));
  frame.querySelector(".board").classList.toggle("overlaid", zones.some((zone) => !zone.matches(".off, .idle")));
}

function apply(pointed) {
  for (const box of all("input[data-zone]")) box.checked = switched.get(box.dataset.zone) ?? box.checked;
  for (const zone of all(".board .zone")) if (switched.has(zone.dataset.zone)) zone.classList.toggle("off", !switched.get(zone.dataset.zone));
  for (const overlays of all(".overlays")) showOverlay(overlays.closest(".map-key").parentNode, pointed);
}

export function nextOverlay() {
  const buttons = all(".frame:not([hidden]) [data-show]:not([hidden])");
  buttons[(buttons.findIndex((button) => button.getAttribute("aria-pressed") === "true") + 1) % buttons.length]?.click();
}

table.addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-zone]")) return;
  switched.set(target.dataset.zone, target.checked);
  apply();
});
table.addEventListener("click", ({ target }) => {
  if (!target.dataset.show) return;
  chosen = target.dataset.show;
  apply();
});
table.addEventListener("pointerover", ({ target }) => apply(target.closest(".counter")?.dataset.id));
table.addEventListener("redrawn", () => apply());
table.addEventListener("swapped", () => {
  chosen = null;
  apply();
});
