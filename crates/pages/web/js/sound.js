// Short sounds, made on the spot.

/** @import { RouteView } from "./protocol.js" */
import { preferences } from "./storage.js";

/** Each note is its pitch in hertz, its start and its length in seconds. @type {Record<string, [number, number, number][]>} */
const SOUNDS = {
  move: [[210, 0, 0.07]],
  capture: [
    [300, 0, 0.06],
    [180, 0.07, 0.1],
  ],
  crown: [
    [523, 0, 0.18],
    [784, 0.1, 0.35],
  ],
  end: [
    [392, 0, 0.3],
    [523, 0.13, 0.3],
    [659, 0.26, 0.6],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound to begin only in answer to a tap or a key.
for (const event of ["click", "keydown"]) {
  addEventListener(event, () => preferences.sound && wake());
}

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {RouteView} route */
export const soundOf = ({ crowns, taken }) => (crowns ? "crown" : taken.length ? "capture" : "move");

/** @param {"move" | "capture" | "crown" | "end"} name */
export function sound(name) {
  if (!preferences.sound || !audio) return;
  for (const [frequency, delay, length] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.35, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
