// Links and forms marked data-swap replace the page's main part in place, and keep focus, scroll and open panels.
// A form's typed text is posted before a link leaves it. Without scripts they work as plain links and forms.
const main = document.querySelector("main");
const announcer = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
document.body.append(announcer);
let busy = false;

const spoken = () => [...main.querySelectorAll("[data-announce]")].map((part) => part.textContent);
const typedIn = (form) => [...form.elements].some((field) => field.matches("textarea") && field.value !== field.defaultValue);
const unsaved = () => [...main.querySelectorAll("form[data-swap][method=post]")].find(typedIn);

function show(page) {
  const focused = document.activeElement?.id;
  const before = spoken();
  const kept = [...main.querySelectorAll("[id]")].map((part) => [part.id, part.open, part.checked, part.scrollLeft, part.scrollTop]);
  const { scrollX, scrollY } = window;
  main.replaceChildren(...page.querySelector("main").childNodes);
  document.title = page.title;
  for (const [id, open, checked] of kept) {
    const part = document.getElementById(id);
    if (part && open) part.open = true;
    if (part?.type === "checkbox") part.checked = checked;
  }
  for (const [id, , , left, top] of kept) if (left || top) document.getElementById(id)?.scrollTo(left, top);
  scrollTo(scrollX, scrollY);
  const faulty = main.querySelector("[aria-invalid]");
  (faulty ?? document.getElementById(focused))?.focus({ preventScroll: !faulty });
  if (!faulty) main.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  announcer.textContent = spoken().filter((text) => !before.includes(text)).join(" ");
}

async function load(url, options, source) {
  if (busy) return false;
  busy = true;
  main.ariaBusy = "true";
  try {
    const response = await fetch(url, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok && new URL(response.url).pathname !== location.pathname) {
      main.replaceChildren();
      location.assign(response.url);
    } else if (!response.ok && !page.querySelector("form[data-swap]")) {
      warn(page.querySelector("main")?.textContent ?? page.body.textContent);
    } else {
      show(page);
      if (response.ok) history[options.method ? "replaceState" : "pushState"](null, "", response.url);
      main.dispatchEvent(new CustomEvent("swapped", { bubbles: true, detail: source }));
    }
    return response.ok;
  } catch {
    warn("Sixfold is not answering. Start it again; what you typed is still here.");
    return false;
  } finally {
    busy = false;
    main.ariaBusy = null;
  }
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

// Saving may give the sheet a new address, so the link or form is looked up again afterwards.
async function afterSaving(part, go) {
  const form = unsaved();
  if (!form) return go(part);
  if (await submit(form)) {
    const again = document.getElementById(part.id);
    if (again) go(again);
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  afterSaving(link, (fresh) => load(fresh.getAttribute("href"), {}, fresh));
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-swap]")) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("select") || !target.form?.matches("[data-swap]")) return;
  if (target.form.method === "post") return target.form.requestSubmit();
  const { value } = target;
  afterSaving(target, (fresh) => Object.assign(fresh, { value }).form.requestSubmit());
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("input", () => main.classList.toggle("unsaved", Boolean(unsaved())));
document.addEventListener("swapped", () => main.classList.remove("unsaved"));
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
