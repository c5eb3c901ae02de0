// The panels that open over the table. A part marked data-load is fetched when its panel opens.
import { on, table } from "./page.js";

export const openDialog = () => table.querySelector("dialog[open]");

export async function open(id) {
  const dialog = document.getElementById(id);
  dialog.showModal();
  const part = dialog.querySelector("[data-load]");
  if (!part) return;
  const response = await fetch(part.dataset.load).catch(() => null);
  if (response?.ok) part.innerHTML = await response.text();
  else part.textContent = "Sixfold is not answering.";
}

on("click", ({ target, clientX, clientY }) => {
  const dialog = openDialog();
  const wanted = target.closest("[data-opens]")?.dataset.opens;
  const box = target === dialog && dialog.getBoundingClientRect();
  const outside = box && (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom);
  if (wanted || outside || target.closest("[data-close]")) dialog?.close();
  if (wanted && wanted !== dialog?.id) open(wanted);
});
