// A chime and a notification when someone else's move makes it this screen's turn. The player switches them on.
import { on, table } from "./page.js";

const SETTING = "turn alerts";
const wanted = () => localStorage.getItem(SETTING) === "on";
const needed = () => Boolean(table.querySelector("#decision[data-turn], .request .primary"));
const canNotify = () => "Notification" in globalThis && isSecureContext;
let wasNeeded = false;
let isNeeded = false;
let audio;

// A browser makes no sound until its page has been touched.
function wakeAudio() {
  if (wanted()) (audio ??= new AudioContext()).resume();
}

function chime() {
  if (audio?.state !== "running") return;
  for (const [index, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.16;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function notify() {
  if (!canNotify() || Notification.permission !== "granted" || document.hasFocus()) return;
  try {
    new Notification("Your turn", { body: table.querySelector("h1").textContent }).onclick = () => focus();
  } catch {
    // Chrome on Android shows notifications only from a service worker. The chime has to do.
  }
}

on("swapped", () => {
  [wasNeeded, isNeeded] = [isNeeded, needed()];
  const box = table.querySelector("[data-turn-alerts]");
  if (box) box.checked = wanted();
});

on("heard", () => {
  if (!wanted() || wasNeeded || !isNeeded) return;
  chime();
  notify();
});

on("change", async ({ target }) => {
  if (!target.matches("[data-turn-alerts]")) return;
  localStorage.setItem(SETTING, target.checked ? "on" : "off");
  if (!target.checked) return;
  if (canNotify()) Notification.requestPermission();
  await (audio ??= new AudioContext()).resume();
  chime();
});

for (const touch of ["click", "keydown"]) document.addEventListener(touch, wakeAudio);
