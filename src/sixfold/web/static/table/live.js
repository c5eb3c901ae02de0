// Keeps a shared table up to date. The server replies when this screen has something new to show, or else that it has not.
import { open, openDialog } from "./dialogs.js";
import { announce, table } from "./page.js";

const notice = document.getElementById("connection");
const RETRY_MS = 1000;
const PATIENCE_MS = 15_000;
const WAIT_S = 25;
const REST_MS = 10_000;
const multiplexed = /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol);
let asking = null;

const state = () => table.querySelector("main").dataset;

function tell(message) {
  notice.textContent = message;
  notice.hidden = !message;
}

export function stopListening() {
  asking?.abort();
}

function pause(ms, signal) {
  return new Promise((resume) => {
    setTimeout(resume, ms);
    signal.onabort = resume;
  });
}

export async function listen(show) {
  stopListening();
  const { signal } = (asking = new AbortController());
  document.addEventListener("visibilitychange", () => listen(show), { signal });
  while (!signal.aborted && state().stamp) {
    const { here, stamp, seat, read } = state();
    // Over HTTP/1 a browser has six connections to a server, and tabs in the background must not hold them.
    const resting = document.hidden && !multiplexed;
    const wait = resting || !notice.hidden ? 0 : WAIT_S;
    // A phone that has slept may hold a dead connection, so no request is given much longer than it needs.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), wait * 1000 + PATIENCE_MS);
    signal.onabort = () => patience.abort();
    try {
      const url = `${here}/live?${new URLSearchParams({ stamp, seat, read, wait })}`;
      const response = await fetch(url, { headers: { "X-Fragment": "1" }, signal: patience.signal });
      const html = await response.text();
      if (signal.aborted) return;
      if (response.status === 404) return location.reload();
      if (response.status === 429) {
        tell(html);
        await pause(1000 * response.headers.get("Retry-After"), signal);
        continue;
      }
      if (!response.ok) throw new Error(response.statusText);
      tell("");
      if (html) {
        show(html);
        announce("heard");
      }
      if (resting) await pause(REST_MS, signal);
    } catch {
      if (signal.aborted) return;
      tell("The connection is lost. Trying again; the game is saved.");
      await pause(RETRY_MS, signal);
    } finally {
      clearTimeout(timer);
    }
  }
}

// Swaps the table without costing the player what they were in the middle of: an answer, a note, an open panel.
export function swapGently(html) {
  const focused = document.activeElement;
  const dialog = openDialog();
  const kept = [...table.querySelectorAll("[data-keep]")];
  const scrolled = table.querySelector(".decision").scrollTop;
  table.innerHTML = html;
  for (const old of kept) table.querySelector(`[data-keep="${CSS.escape(old.dataset.keep)}"]`)?.replaceWith(old);
  table.querySelector(".decision").scrollTop = scrolled;
  if (dialog) open(dialog.id);
  if (!focused.isConnected || focused === document.body) return Boolean(dialog);
  focused.focus({ preventScroll: true });
  return true;
}
