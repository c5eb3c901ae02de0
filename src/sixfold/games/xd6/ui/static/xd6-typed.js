// Text that is typed into a sheet and not yet saved is kept as a draft, and offered again.
import { Draft } from "./draft.js";
import { reload, unsavedFields } from "./swap.js";

const draft = new Draft();
const main = document.querySelector("main");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function remember() {
  const fields = unsavedFields().map(({ id, value, dataset }) => ({ id, value, saved: dataset.saved }));
  if (!fields.length) return draft.clear();
  draft.write({ url: location.pathname + location.search, fields }, { title: main.querySelector("h1").textContent });
}

// Another window may have taken a field away, as by removing a star. Its text is then offered like any left behind.
function setAsideIfHomeless() {
  if (draft.read()?.work.fields.some(({ id }) => !document.getElementById(id))) draft.setAside();
}

function restore() {
  for (const { id, value, saved } of draft.read()?.work.fields ?? []) {
    const field = document.getElementById(id);
    if (!field || field.defaultValue === value) continue;
    field.value = value;
    // What the text was typed over, by which the server can tell that another window has changed it since.
    field.dataset.saved = document.getElementById(id.replace("is:", "was:")).value = saved;
    field.closest("details")?.setAttribute("open", "");
  }
  setAsideIfHomeless();
  main.dispatchEvent(new Event("input", { bubbles: true }));
}

function takeUp(other) {
  draft.setAside();
  draft.write(other.work, other);
  draft.discard(other);
  history.replaceState(history.state, "", other.work.url);
  reload();
}

function offerOthers() {
  for (const other of draft.leftElsewhere()) {
    const offer = make("section", { className: "panel stack question screen-only" });
    const buttons = make("p", { className: "row" });
    buttons.append(
      make("button", { textContent: "Take it up", onclick: () => takeUp(other) }),
      make("button", { textContent: "Discard it", onclick: () => (draft.discard(other), offer.remove()) }),
    );
    const texts = other.work.fields.map(({ value }) => make("p", { className: "left-typed", textContent: value }));
    offer.append(make("b", { textContent: `Typed into ${other.title}, and not saved` }), ...texts, buttons);
    main.prepend(offer);
  }
}

if (document.getElementById("sheet")) {
  document.addEventListener("input", remember);
  document.addEventListener("swapped", () => {
    if (!history.state) draft.setAside(); // a new entry of the history needs a draft of its own
    if (main.querySelector("[role=alert]")) setAsideIfHomeless();
    remember();
    offerOthers();
  });
  restore();
  offerOthers();
}
