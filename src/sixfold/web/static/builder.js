// Posts the builder's form after each change, one request at a time, and patches in the page that comes back.
// A button may have `data-starts-again` (it asks before unsaved work goes), `data-once` (a double click counts once)
// or `data-leaves` (the browser itself sends it, for a download or a sheet to print).
import { BuilderDraft } from "./builder-draft.js";
import { offerDrafts } from "./draft-offers.js";
import { patchChildren } from "./patch.js";

const NO_ANSWER = "Sixfold is not answering. Your work is kept in this browser: start Sixfold, and try again.";
const COUNTS_ONCE = "[data-once], [data-leaves], [data-starts-again], [value^='remove:']";
const form = document.getElementById("builder");
const draft = new BuilderDraft(form);
const touched = new Set(); // controls changed since the request under way was sent
let queue = Promise.resolve();
let waiting = 0;
let pause;
let leaving = false;

// Resolves to whether the server took the form.
async function post(body) {
  body.set("in-place", "yes");
  touched.clear();
  const response = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
  if (!response) throw new Error(NO_ANSWER);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("builder");
  if (!fresh) throw new Error(`Not updated: ${(page.querySelector("main") ?? page.body).textContent}`);
  patchChildren(form, fresh, touched);
  draft.afterAnswer(touched.size > 0);
  const { goTo } = document.getElementById("builder-state").dataset;
  if (goTo) location.assign(goTo);
  return response.ok;
}

function inTurn(task) {
  clearTimeout(pause);
  form.ariaBusy = ++waiting > 0;
  queue = queue
    .then(task)
    .catch((error) => {
      const words = Object.assign(document.createElement("b"), { className: "bad", textContent: error.message });
      form.querySelector("[role=status]").replaceChildren(words);
    })
    .finally(() => (form.ariaBusy = --waiting > 0));
  return queue;
}

const fields = () => new URLSearchParams(new FormData(form));
const refresh = () => inTurn(() => post(fields()));

async function press(button) {
  const question = button.dataset.startsAgain;
  if (question !== undefined && draft.unsaved && !confirm(question || "Discard your unsaved changes and start again?")) {
    return post(fields());
  }
  const body = fields();
  body.set(button.name, button.value);
  const taken = await post(body);
  if (!taken) form.querySelector("#conflict")?.focus();
  if (!button.isConnected || "goes" in button.dataset) {
    document.getElementById(button.dataset.then)?.querySelector("select, button, input:not([type=hidden])")?.focus();
  }
}

// It goes only once the server has taken the form, so a mistake or a stopped server leaves the page as it is.
async function leave(button) {
  if (!(await post(fields()))) return;
  leaving = true;
  form.requestSubmit(button);
  leaving = false;
}

// Resolves to whether the form now holds the draft.
function show(stored) {
  form.inert = true;
  return inTurn(() => post(draft.resume(stored)).then(() => true)).finally(() => (form.inert = false));
}

async function takeUp(other) {
  if (draft.unsaved) draft.setAside();
  if ((await show(other)) && draft.read()) draft.discard(other);
}

form.addEventListener("input", (event) => {
  touched.add(event.target);
  if (event.target.type === "radio") for (const radio of form.elements[event.target.name]) touched.add(radio);
  draft.afterTyping();
  clearTimeout(pause);
  if (event.target.matches("select, [type=radio], [type=checkbox]")) refresh();
  else pause = setTimeout(refresh, 200);
});

form.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(COUNTS_ONCE)) event.preventDefault();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  // A browser opens a new tab only straight after a click.
  if (leaving || (button?.formTarget && !waiting)) return;
  event.preventDefault();
  if (!button) refresh();
  else inTurn(() => ("leaves" in button.dataset ? leave(button) : press(button)));
});

async function open() {
  const stored = draft.read();
  if (!stored && !form.elements.id.value) draft.afterAnswer(false);
  // A draft that cannot be shown is set aside, or the next thing typed would take its place.
  if (stored && !(await show(stored))) draft.setAside();
  offerDrafts(document.getElementById("drafts"), draft, takeUp);
}

open();
