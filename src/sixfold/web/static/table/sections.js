// Shows one section of a decision's options at a time. The chosen one stays for as long as the question is the same.

import { all, table } from "./page.js";

const question = () => table.querySelector("#question")?.textContent;
let chosen = {};

function show(title) {
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", tab.dataset.tab === title);
  for (const section of all("[data-section]")) section.hidden = section.dataset.section !== title;
}

table.addEventListener("click", ({ target }) => {
  const title = target.closest("[data-tab]")?.dataset.tab;
  if (!title) return;
  chosen = { title, question: question() };
  show(title);
});

table.addEventListener("swapped", () => {
  const tabs = all("[data-tab]").map((tab) => tab.dataset.tab);
  if (tabs.length && chosen.question !== question()) chosen = {};
  if (tabs.includes(chosen.title) && !table.querySelector(".option.hinted")) show(chosen.title);
});
