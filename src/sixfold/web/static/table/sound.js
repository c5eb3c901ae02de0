// A short synthesized sound for each kind of event.
import { on } from "./page.js";
import { setting } from "./settings.js";

// A wave, the pitches that it slides between, and its seconds.
const VOICES = {
  fall: ["triangle", 220, 45, 0.6],
  blast: ["sawtooth", 90, 25, 0.5],
  hit: ["sawtooth", 700, 70, 0.2],
  clash: ["square", 240, 110, 0.12],
  miss: ["sine", 1400, 500, 0.18],
  aim: ["sine", 1100, 1050, 0.35],
  move: ["triangle", 110, 150, 0.1],
  tag: ["triangle", 520, 520, 0.06],
};
let audio;

// Plays the weightiest of these kinds.
export function sound(kinds) {
  const kind = Object.keys(VOICES).find((name) => kinds.includes(name));
  if (!kind || setting("sound") !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, from, to, seconds] = VOICES[kind];
  const [voice, volume, end] = [new OscillatorNode(audio, { type }), new GainNode(audio), audio.currentTime + seconds];
  voice.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(0.12, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  voice.connect(volume).connect(audio.destination);
  voice.start();
  voice.stop(end);
}

on("change", ({ target }) => target.dataset.setting === "sound" && sound(["hit"]));
