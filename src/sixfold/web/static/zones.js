// Which of a hex map's zones show: those switched on in its key, and of a counter's own only the pointed counter's.
const table = document.getElementById("table") ?? document.body;
const switched = new Map();

function apply(owner) {
  for (const box of table.querySelectorAll("input[data-zone]")) box.checked = switched.get(box.dataset.zone) ?? box.checked;
  for (const zone of table.querySelectorAll(".board .zone")) {
    if (switched.has(zone.dataset.zone)) zone.classList.toggle("off", !switched.get(zone.dataset.zone));
    const board = zone.closest(".board");
    const owns = owner && board.querySelector(`.zone[data-owner="${CSS.escape(owner)}"]`);
    const wanted = owns ? owner : board.querySelector(".counter.subject")?.dataset.id;
    if (zone.dataset.owner) zone.classList.toggle("idle", zone.dataset.owner !== wanted);
  }
}

table.addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-zone]")) return;
  switched.set(target.dataset.zone, target.checked);
  apply();
});
table.addEventListener("pointerover", ({ target }) => apply(target.closest(".counter")?.dataset.id));
table.addEventListener("redrawn", () => apply());
new MutationObserver(() => apply()).observe(table, { childList: true });
