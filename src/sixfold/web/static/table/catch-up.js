// Remembers how far this browser has read, and offers a returning player what they have missed.
import { remember, visitTo } from "../visits.js";
import { on, table } from "./page.js";

const title = table.querySelector("h1").textContent;
let away = true; // the page has just been opened, or was out of sight
let missedSince = null;

function look() {
  const { here, stamp, seat, read, answered } = table.querySelector("main").dataset;
  if (!stamp || table.querySelector("[data-cover]")) return;
  away ||= document.hidden;
  if (document.hidden) return remember(here, { title, when: Date.now() });
  const before = visitTo(here).read ?? {};
  const since = Math.max(before[seat] ?? 0, Number(answered));
  if (away && since < Number(read) && (since || seat in before)) missedSince ??= since;
  away = false;
  remember(here, { title, when: Date.now(), read: { ...before, [seat]: Number(read) } });
  table.querySelector(".catch-up")?.remove();
  if (missedSince === null || missedSince >= Number(read)) return;
  const offer = document.getElementById("catch-up").content.firstElementChild.cloneNode(true);
  const lines = read - missedSince;
  offer.querySelector("span").textContent = `${lines} new ${lines === 1 ? "line" : "lines"}`;
  offer.querySelector("a").href = `${here}/catch-up?${new URLSearchParams({ seat, since: missedSince })}`;
  table.querySelector(".decision").prepend(offer);
}

on("swapped", look);
on("submit", () => (missedSince = null));
document.addEventListener("visibilitychange", look);
