// Keeps a set-up form's choices through Back and a reload, and lets a double click on its buttons act once.
import { Draft } from "./draft.js";

const form = document.getElementById("setup");
const draft = new Draft();

const typedNow = () => [...new FormData(form)].filter(([name, value]) => typeof value === "string" && name !== "visit");
const keep = () => draft.write(typedNow(), { edited: false });

// The server draws the form again, for the choices may have added rows or changed its preview.
async function restore(typed, action = "preview") {
  form.inert = form.ariaBusy = true;
  try {
    const body = new URLSearchParams([...typed, ["do", action]]);
    const response = await fetch(form.getAttribute("action"), { method: "POST", body });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("setup");
    if (fresh) form.replaceChildren(...fresh.childNodes);
  } finally {
    form.inert = form.ariaBusy = false;
  }
}

if ("posted" in form.dataset) keep();
else if (draft.read()) restore(draft.read().work);

form.addEventListener("input", keep);
form.addEventListener("submit", keep);

// A stroke on a form's map is answered in place, so that the page does not scroll and the history does not grow.
form.addEventListener("submit", async (event) => {
  if (!/^(paint|undo|redo)\b/.test(event.submitter?.value)) return;
  event.preventDefault();
  if (form.inert) return;
  await restore(typedNow(), event.submitter.value);
  keep();
  document.getElementById("canvas")?.focus({ preventScroll: true });
});

// In the scenario editor, a chosen file opens at once, and an objective's goal says which other fields it has.
form.addEventListener("change", async ({ target }) => {
  if (target.matches(".opener input")) form.requestSubmit(form.querySelector(".opener button"));
  if (!target.name.endsWith("-goal") || form.inert) return;
  await restore(typedNow());
  keep();
  form.elements[target.name]?.focus({ preventScroll: true });
});

// The server starts one game for each visit, and coming back to the page is a new one.
addEventListener("pageshow", () => (form.elements.visit.value = `${Date.now()}-${Math.random()}`));

// Following the link would make a new entry in the history, which has no draft.
form.addEventListener("click", (event) => {
  const link = event.target.closest("#error-summary a");
  if (!link) return;
  event.preventDefault();
  const field = document.getElementById(link.hash.slice(1));
  field.focus();
  field.scrollIntoView({ block: "center" });
});
