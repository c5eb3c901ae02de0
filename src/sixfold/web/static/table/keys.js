// The table's hotkeys, and the arrow keys in the list of options.
import { nextOverlay } from "../zones.js";
import { focusBoard } from "./cursor.js";
import { openDialog } from "./dialogs.js";
import { reachableOptions } from "./options.js";
import { table } from "./page.js";
import { pinned, unpin } from "./preview.js";

function backOut() {
  const cancel = table.querySelector("[data-cancel]");
  if (!pinned) return cancel ? cancel.click() : unpin();
  unpin();
  reachableOptions()[0]?.focus({ preventScroll: true });
}

function moveInList(target, by) {
  const options = reachableOptions();
  options.at((options.indexOf(target.closest(".option, summary")) + by) % options.length)?.focus();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const forFaces = target.matches("[data-faces]") && /^[a-z?[\]]$/.test(key);
  if (target.matches("input:not([type=checkbox]), select, textarea") && !forFaces && key !== "Escape") return;
  const button = table.querySelector(`[data-hotkey="${CSS.escape(key)}"]:not(:disabled, [data-section][hidden] *)`);
  if (openDialog() && !button?.dataset.opens) return;
  if (button) {
    button.focus({ preventScroll: true });
    button.click();
  } else if (key === "Escape") backOut();
  else if (key === "b") focusBoard();
  else if (key === "o") nextOverlay();
  else if (/^Arrow(Down|Up)$/.test(key) && target.closest("#decision")) moveInList(target, key === "ArrowDown" ? 1 : -1);
  else return;
  event.preventDefault();
});
