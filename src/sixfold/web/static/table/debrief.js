// The answer that ends a game brings only the result. The rest of the debrief is fetched while its events play.
import { announce, on, table } from "./page.js";

const RETRY_MS = 1000;

function complete(brief, whole) {
  // The buttons stay, since one may have the focus or be half pressed.
  const [buttons, parts] = [brief.querySelector(".row"), [...whole.children]];
  const place = parts.indexOf(whole.querySelector(".row"));
  while (buttons.previousSibling) buttons.previousSibling.remove();
  buttons.before(...parts.slice(0, place));
  buttons.after(...parts.slice(place + 1));
  brief.className = whole.className;
  delete brief.dataset.load;
  const cost = brief.querySelector(".cost");
  if (cost) document.getElementById("announcer").append(` ${cost.textContent}`);
}

// Until it comes, "Victory" stands without the losses, so this says that it is missing and keeps asking.
async function load(brief) {
  if (!brief?.isConnected) return;
  const response = await fetch(brief.dataset.load, { headers: { "X-Fragment": "1" } }).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  if (!brief.isConnected) return;
  if (!html && response?.status !== 404) {
    const words = "The rest of the debrief has not arrived. Trying again…";
    if (!brief.querySelector(".alert")) brief.querySelector(".row").before(Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: words }));
    return setTimeout(load, RETRY_MS * (Number(response?.headers.get("Retry-After")) || 1), brief);
  }
  const whole = Object.assign(document.createElement("template"), { innerHTML: html || "" }).content.querySelector("#result");
  if (whole) complete(brief, whole);
  else announce("stale"); // the ending has been undone elsewhere
}

on("swapped", () => load(table.querySelector("#result[data-load]")));
