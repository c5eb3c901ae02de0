// The answers that take several clicks: shots to share out, the faces of real dice, and a plan of several orders.
import { all, on, table } from "./page.js";

function share(key) {
  const slots = all(".shares select");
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

export function sendPlan(answers) {
  const button = Object.assign(document.createElement("button"), { name: "plan", value: answers, hidden: true });
  document.getElementById("decision").append(button);
  button.click();
  button.remove();
}

on("click", ({ target }) => {
  if (target.closest("[data-share]")) share(target.closest("[data-share]").dataset.key);
  else if (target.closest("[data-face]")) addFace(target.closest("[data-face]").dataset.face);
});
