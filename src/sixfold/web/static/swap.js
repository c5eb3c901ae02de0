// Links and forms marked data-swap replace the page's main part in place, and keep focus, scroll and open panels.
// A textarea that differs from its data-saved is posted before any link is followed.
// Without scripts they work as plain links and forms.
import "./single-click.js";

const main = document.querySelector("main");
const announcer = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
document.body.append(announcer);
let queue = Promise.resolve();
let reloading = false;

const all = (selector) => [...main.querySelectorAll(selector)];
const spoken = () => all("[data-announce]").map((part) => part.textContent);
export const unsavedFields = () => all("textarea").filter((field) => field.value !== field.dataset.saved);
const unsaved = () => unsavedFields()[0]?.form;

function show(page, sent) {
  const { id: focused, selectionStart, selectionEnd } = document.activeElement;
  const before = spoken();
  const kept = all("[id]").map(({ id, open, checked, scrollLeft, scrollTop }) => ({ id, open, checked, scrollLeft, scrollTop }));
  const typedSince = all("textarea").filter((field) => field.value !== sent.get(field));
  const { scrollX, scrollY } = window;
  main.replaceChildren(...page.querySelector("main").childNodes);
  document.title = page.title;
  for (const { id, open, checked } of kept) {
    const part = document.getElementById(id);
    if (part && open) part.open = true;
    if (part?.type === "checkbox") part.checked = checked;
  }
  for (const { id, value } of typedSince) Object.assign(document.getElementById(id) ?? {}, { value });
  for (const { id, scrollLeft, scrollTop } of kept) {
    if (scrollLeft || scrollTop) document.getElementById(id)?.scrollTo(scrollLeft, scrollTop);
  }
  scrollTo(scrollX, scrollY);
  const faulty = main.querySelector("[aria-invalid]");
  (faulty ?? document.getElementById(focused))?.focus({ preventScroll: !faulty });
  if (!faulty && selectionStart !== undefined) document.activeElement.setSelectionRange?.(selectionStart, selectionEnd);
  if (!faulty) main.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  main.classList.toggle("unsaved", Boolean(unsaved()));
  announcer.textContent = spoken().filter((text) => !before.includes(text)).join(" ");
}

async function load(url, options, source) {
  const sent = new Map(all("textarea").map((field) => [field, field.value]));
  const response = await fetch(url, options).catch(() => null);
  if (!response) return warn("Sixfold is not answering. Start it again; what you typed is still here.");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok && !page.querySelector("form[data-swap]")) return warn((page.querySelector("main") ?? page.body).textContent);
  if (response.ok && new URL(response.url).pathname !== location.pathname) {
    for (const [field, value] of sent) field.dataset.saved = value;
    main.dispatchEvent(new Event("input", { bubbles: true }));
    main.replaceChildren();
    return location.assign(response.url);
  }
  show(page, sent);
  if (response.ok && options.method) history.replaceState(history.state, "", response.url);
  else if (response.ok) history.pushState(null, "", response.url);
  main.dispatchEvent(new CustomEvent("swapped", { bubbles: true, detail: source }));
  return response.ok;
}

function warn(text) {
  main.querySelector("[role=alert]")?.remove();
  main.prepend(Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: text }));
  main.firstChild.scrollIntoView({ block: "nearest" });
}

function submit(form, button) {
  const fields = new URLSearchParams(new FormData(form, button));
  const url = form.getAttribute("action");
  return form.method === "post" ? load(url, { method: "POST", body: fields }, button) : load(`${url}?${fields}`, {});
}

// Actions wait their turn. One before may have replaced the page, so the part is then looked up again by its id.
function inTurn(part, action) {
  const leaves = (part.form ?? part).method !== "post";
  queue = queue
    .then(async () => {
      if (leaves && unsaved() && !(await submit(unsaved()))) return;
      const current = part.isConnected || !part.id ? part : document.getElementById(part.id);
      if (current && !current.disabled) await action(current);
    })
    .catch(reportError);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href]:not([href^="#"])');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches("[data-swap]")) inTurn(link, (current) => load(current.getAttribute("href"), {}, current));
  else inTurn(link, (current) => location.assign(current.href));
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-swap]")) return;
  event.preventDefault();
  inTurn(event.submitter ?? event.target, (current) => (current.form ? submit(current.form, current) : submit(current)));
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("select") || !target.form?.matches("[data-swap]")) return;
  const { value } = target;
  inTurn(target, (current) => submit(Object.assign(current, { value }).form));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
  if (event.target.matches("[data-paragraphs]") && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("input", () => main.classList.toggle("unsaved", Boolean(unsaved())));
addEventListener("beforeunload", (event) => unsaved() && !reloading && event.preventDefault());

export function reload() {
  reloading = true;
  location.reload();
}

// A page that Back brings out of a cache may be older than what is saved.
addEventListener("popstate", reload);
addEventListener("pageshow", (event) => {
  if (event.persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") reload();
});
