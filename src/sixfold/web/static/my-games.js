// Lists the links that this browser has opened, with those that wait for it first.
import { forget, linksOpened, visitTo } from "./visits.js";

const list = document.getElementById("games");
const title = document.title;
const REFRESH_MS = 60_000;

async function statusOf(link) {
  const response = await fetch(`${link}/status`).catch(() => null);
  const state = response?.status === 404 ? "This link no longer works" : "No answer from the host";
  return { link, ...(response?.ok ? await response.json() : { title: visitTo(link).title, state }) };
}

function row({ link, title, seat, state, yours }) {
  const item = document.querySelector("template").content.firstElementChild.cloneNode(true);
  Object.assign(item.querySelector("a"), { href: link, textContent: title });
  item.querySelector("p").textContent = seat ?? "";
  item.querySelector("b").textContent = state;
  item.classList.toggle("yours", Boolean(yours));
  item.querySelector("button").onclick = () => {
    if (!confirm(`Forget ${title}? You will need its link to come back.`)) return;
    forget(link);
    refresh();
  };
  return item;
}

async function refresh() {
  const games = await Promise.all(linksOpened().map(statusOf));
  const yours = games.filter((game) => game.yours);
  list.replaceChildren(...[...yours, ...games.filter((game) => !game.yours)].map(row));
  document.title = yours.length ? `(${yours.length}) ${title}` : title;
}

new MutationObserver(() => (document.getElementById("no-games").hidden = list.children.length > 0)).observe(list, { childList: true });
document.getElementById("no-games").hidden = linksOpened().length > 0;
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(refresh, REFRESH_MS);
refresh();
