// Ties the list of options to the board, and fills in the answers that take several clicks.
import { byTouch } from "./double-click.js";
import { showPresent } from "./recap.js";

const table = document.getElementById("table");
const present = () => [...table.querySelectorAll(".frame")].at(-1).querySelector(".canvas .board");
const optionsAt = (id) => [...table.querySelectorAll(`#decision .option[data-points-at="${CSS.escape(id)}"]`)];

function highlight(option, others = []) {
  const board = present();
  for (const lit of table.querySelectorAll(".pointed")) lit.classList.remove("pointed");
  const preview = option && board.querySelector(`.preview[data-key="${CSS.escape(option.dataset.key)}"]`);
  const piece = option?.dataset.pointsAt && board.querySelector(`[data-id="${CSS.escape(option.dataset.pointsAt)}"]`);
  for (const part of [option, preview, piece]) if (part) part.classList.add("pointed");
  table.querySelector(".readout")?.remove();
  const weighed = others.filter((other) => other.querySelector(".odds"));
  if (weighed.length > 1 && weighed.some((other) => other.hidden)) compare(weighed, piece);
  else if (option?.hidden) readOut(option, piece ?? board);
}

// An option that is not in the list shows its words and odds beside its place.
function readOut(option, piece) {
  const readout = Object.assign(document.createElement("div"), { className: "readout option", role: "status" });
  readout.append(...option.cloneNode(true).childNodes);
  table.append(readout);
  const { left, top, bottom, width } = piece.getBoundingClientRect();
  const above = top - readout.offsetHeight - 10;
  readout.style.left = `${Math.max(0, Math.min(left + (width - readout.offsetWidth) / 2, innerWidth - readout.offsetWidth))}px`;
  readout.style.top = `${above > 0 ? above : bottom + 10}px`;
}

// Several risky options at one piece show side by side, next to it.
function compare(options, piece) {
  const readout = Object.assign(document.createElement("div"), { className: "readout several", role: "status" });
  for (const option of options) {
    const copy = Object.assign(document.createElement("div"), { className: "option" });
    copy.append(...option.cloneNode(true).childNodes);
    readout.append(copy);
  }
  table.append(readout);
  readout.classList.toggle("wide", readout.offsetHeight > innerHeight);
  const { left, right, top } = piece.getBoundingClientRect();
  const fitsRight = right + 16 + readout.offsetWidth <= innerWidth;
  readout.style.left = `${fitsRight ? right + 16 : Math.max(0, left - 16 - readout.offsetWidth)}px`;
  readout.style.top = `${Math.max(0, Math.min(top - readout.offsetHeight / 2, innerHeight - readout.offsetHeight))}px`;
}

function typedOption(input) {
  const key = input.value.trim().toLowerCase();
  return [...table.querySelectorAll("#decision .option")].find((option) => option.dataset.key.toLowerCase() === key);
}

function pieceAt(target) {
  if (!present().contains(target)) return null;
  const piece = target.closest(".pickable");
  if (piece || !target.closest(".counter")) return piece;
  // A counter that is no option itself passes the click to the place under it.
  const { x, y, width, height } = target.closest(".counter").querySelector(".face").getBoundingClientRect();
  return document.elementsFromPoint(x + width / 2, y + height / 2).map((under) => under.closest(".pickable")).find(Boolean);
}

function offerChoice(options, event) {
  const menu = Object.assign(document.createElement("div"), { className: "popover menu", popover: "auto" });
  for (const option of options) {
    const copy = Object.assign(document.createElement("button"), { className: "option" });
    copy.append(...option.cloneNode(true).childNodes);
    copy.addEventListener("click", () => option.click());
    menu.append(copy);
  }
  menu.addEventListener("toggle", ({ newState }) => newState === "closed" && menu.remove());
  table.append(menu);
  menu.showPopover();
  menu.style.left = `${Math.max(0, Math.min(event.clientX, innerWidth - menu.offsetWidth))}px`;
  menu.style.top = `${Math.max(0, Math.min(event.clientY, innerHeight - menu.offsetHeight))}px`;
}

function share(key) {
  const slots = [...table.querySelectorAll(".shares select")];
  const at = Math.max(slots.findIndex((slot) => slot.classList.contains("next")), 0);
  slots[at].value = key;
  slots.forEach((slot, index) => slot.classList.toggle("next", index === (at + 1) % slots.length));
  table.querySelector(".shares button").focus({ preventScroll: true });
}

function addFace(face) {
  const input = table.querySelector("[data-faces]");
  const faces = input.value.replace(/\D/g, "");
  input.value = (faces.length < input.dataset.faces ? faces : "") + face;
  if (input.value.length === Number(input.dataset.faces)) input.form.requestSubmit();
}

// A hint that is not in the list is shown on the board, once.
let shownHint;
function showHint() {
  const hinted = table.querySelector("#decision .on-board .option.hinted");
  if (hinted && hinted !== shownHint) highlight((shownHint = hinted));
}
new MutationObserver(showHint).observe(table, { childList: true });
showHint();

// Only a pointer that really moves counts, so that a new prompt under a resting one does not hide what just happened.
table.addEventListener("pointermove", ({ target, movementX, movementY, pointerType }) => {
  if ((!movementX && !movementY) || pointerType === "touch") return;
  const piece = pieceAt(target);
  const options = piece ? optionsAt(piece.dataset.id) : [];
  highlight(target.closest("#decision .option") ?? options[0], options);
});
table.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (!relatedTarget || !target.closest("#decision .option")) return;
  showPresent();
  highlight(target.closest(".option"));
});
table.addEventListener("input", ({ target }) => target.matches("[data-place]") && highlight(typedOption(target)));
table.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-place]")) return;
  event.preventDefault();
  const option = typedOption(event.target);
  event.target.setCustomValidity(option ? "" : "That is not a place in reach.");
  if (option) option.click();
  else event.target.reportValidity();
  event.target.setCustomValidity("");
});
table.addEventListener("click", (event) => {
  const { target } = event;
  const piece = pieceAt(target);
  if (piece) {
    const options = optionsAt(piece.dataset.id);
    if (options.length > 1) offerChoice(options, event);
    // A finger cannot hover, so its first tap on a place shows the option and its second takes it.
    else if (byTouch() && options[0].hidden && !piece.matches(".pointed")) highlight(options[0]);
    else options[0].click();
  } else if (target.closest(".canvas")) showPresent();
  else if (target.closest("[data-share]")) share(target.closest("[data-share]").dataset.key);
  else if (target.closest("[data-face]")) addFace(target.closest("[data-face]").dataset.face);
});
