// The party page: opens forms in a dialog, keeps their odds current, and follows what the other players do.
const party = document.getElementById("party");
const notice = document.getElementById("connection");
const LOOK_EVERY_MS = 900;
const ON_THE_MAP = ["computer", "port"]; // actions that lead to orders, which are given there
let sending = false;
let latest = 0; // numbers the requests, so that a slow reply never replaces a newer one

const state = () => party.querySelector("main").dataset;
const dialog = () => document.getElementById("form");

async function ask(query, body) {
  const url = `${location.pathname}?${query}`;
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "1" } });
  notice.hidden = true;
  if (response.status === 204) return null;
  const fresh = document.createElement("div");
  fresh.innerHTML = await response.text();
  if (!fresh.querySelector("main.party")) location.reload(); // the link was revoked, or the game is gone
  return fresh.querySelector("main.party") && fresh;
}

// Replaces the page without costing the reader what they have opened, typed or scrolled to.
function show(fresh) {
  const { scene, here } = state();
  const focused = document.activeElement;
  const offered = fresh.querySelector("#form");
  offered?.remove();
  for (const old of party.querySelectorAll("details[id]")) {
    fresh.querySelector(`#${old.id}`)?.toggleAttribute("open", old.open);
  }
  const token = fresh.querySelector("#chat [name=token]")?.value;
  for (const selector of ["#chat-text", "#chat-secret", "#afterwards .controls"]) {
    const old = party.querySelector(selector);
    if (old) fresh.querySelector(selector)?.replaceWith(old);
  }
  const shelf = party.querySelector("#shelf")?.value;
  const scrolled = party.querySelector(".log .scroll").scrollTop;
  party.replaceChildren(...fresh.childNodes);
  party.querySelector(".log .scroll").scrollTop = scrolled;
  if (shelf && party.querySelector("#shelf")) party.querySelector("#shelf").value = shelf;
  if (token) dialog()?.querySelector("[name=token]").setAttribute("value", token);
  if (focused.isConnected) focused.focus({ preventScroll: true });
  if (state().scene && !scene) location.assign(here);
  return offered;
}

function open(form) {
  dialog()?.remove();
  if (!form) return;
  form.removeAttribute("open");
  document.body.append(form);
  form.addEventListener("close", () => form.remove());
  form.showModal();
}

function lost() {
  notice.hidden = false;
}

document.addEventListener("click", async (event) => {
  if (event.detail > 1 && event.target.closest("button, .button")) return event.preventDefault();
  const link = event.target.closest("a[data-open], a[data-close]");
  if (!link) return;
  event.preventDefault();
  if ("close" in link.dataset) return dialog().close();
  const fresh = await ask(link.search.slice(1)).catch(lost);
  if (fresh) open(fresh.querySelector("#form") ?? show(fresh));
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  const form = event.target;
  sending = true;
  latest++;
  const fresh = await ask("", new URLSearchParams(new FormData(form, event.submitter))).catch(lost);
  sending = false;
  if (!fresh) return;
  if (ON_THE_MAP.includes(form.elements.do.value)) return location.assign(state().here);
  if (form.id === "chat" && !fresh.querySelector("#now .alert[role=alert]")) form.elements.text.value = "";
  open(show(fresh));
  party.querySelector("#question, #now [role]")?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("input", async (event) => {
  const form = event.target.closest("dialog form");
  if (!form || form.elements.form || event.target.matches("textarea")) return;
  const mine = (form.dataset.asked = Number(form.dataset.asked ?? 0) + 1);
  const fresh = await ask(new URLSearchParams(new FormData(form))).catch(lost);
  const outlook = fresh?.querySelector("#form .outlook");
  if (outlook && mine === Number(form.dataset.asked)) form.querySelector(".outlook").replaceChildren(...outlook.childNodes);
});

async function follow() {
  if (!sending && !document.hidden) {
    const mine = ++latest;
    const { stamp, seat } = state();
    const fresh = await ask(new URLSearchParams({ stamp, as: seat })).catch(lost);
    if (fresh && mine === latest) show(fresh);
  }
  setTimeout(follow, LOOK_EVERY_MS);
}

open(party.querySelector("#form")?.cloneNode(true) ?? null);
setTimeout(follow, LOOK_EVERY_MS);
