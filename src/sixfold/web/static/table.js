// Sends the table's forms in the background and swaps the page in place. Without it, they are ordinary forms.
import "./table/double-click.js";
import "./table/board.js";
import "./table/catch-up.js";
import "./table/debrief.js";
import "./table/estimates.js";
import "./table/keys.js";
import "./table/pings.js";
import "./table/turn-alerts.js";
import { driveBots } from "./table/bots-turn.js";
import { listen, stopListening, swapGently } from "./table/live.js";
import { announce, on, table } from "./table/page.js";
import { playUnseen } from "./table/recap.js";
import { terrainHeld } from "./table/terrain.js";

const title = document.title;
let waiting = false;

function focusFirst() {
  const first = table.querySelector(".option.hinted") ?? table.querySelector("[data-first]") ?? table.querySelector("#decision .option");
  first?.focus({ preventScroll: true });
  if (first?.select) first.select();
}

// Events after the line `linesRead` are played back.
function settle(linesRead) {
  announce("swapped");
  const { stamp, here, read } = table.querySelector("main").dataset;
  document.title = stamp && table.querySelector("#decision") ? `Your turn · ${title}` : title;
  const journal = table.querySelector(".story .scroll");
  journal.scrollTop = journal.scrollHeight;
  const news = [...table.querySelectorAll(".line.fresh.major, .alert, #question")];
  document.getElementById("announcer").textContent = news.map((line) => (line.querySelector("summary span") ?? line).textContent).join(" ");
  table.querySelector(".stage").classList.add("still");
  sessionStorage.setItem(`played ${here}`, read);
  playUnseen(linesRead);
}

function update(html, withoutPlayback = false) {
  const { read } = table.querySelector("main").dataset;
  if (!swapGently(html)) focusFirst();
  settle(withoutPlayback ? Infinity : Number(read));
}

function complain(message) {
  const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: message });
  table.querySelector(".decision > .alert")?.remove();
  table.querySelector(".decision").prepend(alert);
}

on("unreachable", () => complain("Sixfold is not answering. Once it is running again, try once more: your game is saved."));
// A shared table catches up by itself.
on("stale", () => !waiting && !table.querySelector("main").dataset.stamp && location.reload());

table.addEventListener("submit", async (event) => {
  if (event.target.matches("[data-leaves]")) return;
  event.preventDefault();
  if (waiting) return;
  const form = event.target;
  const fields = new URLSearchParams(new FormData(form, event.submitter));
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const headers = { "X-Fragment": "1", "X-Stints": "1", ...terrainHeld() };
  waiting = true;
  stopListening();
  table.ariaBusy = "true";
  try {
    const response = await (form.method === "post" ? fetch(action, { method: "POST", body: fields, headers }) : fetch(`${action}?${fields}`, { headers }));
    if (response.status === 502) throw new Error("The proxy cannot reach Sixfold.");
    const html = await response.text();
    if (response.headers.get("Content-Type")?.startsWith("text/plain")) {
      complain(html);
    } else if (html.startsWith("<!doctype")) {
      complain(new DOMParser().parseFromString(html, "text/html").querySelector(".alert").textContent);
    } else {
      table.innerHTML = html;
      const moved = response.ok && (/\/(answer|finish)$/.test(action) || form.matches("[data-cover]"));
      if (moved && table.querySelector(".frame[hidden], [data-cover], .unit-card, .happened .mark, #result")) scrollTo({ top: 0 });
      // On a phone, an answer from the foot of a long list must not leave the next question off the screen.
      else if (moved && table.querySelector("#question")?.getBoundingClientRect().top < 0) table.querySelector(".decision").scrollIntoView();
      focusFirst();
      settle(moved && !action.endsWith("/finish") ? 0 : Infinity); // whoever skips ahead wants the present, not a replay
    }
  } catch {
    announce("unreachable");
  } finally {
    waiting = false;
    table.ariaBusy = "false";
    listen(update);
  }
});

driveBots(update);
focusFirst();
settle(Number(sessionStorage.getItem(`played ${table.querySelector("main").dataset.here}`))); // a reload repeats nothing
listen(update);
