import { preferences } from "./preferences.js";

/** @type {Map<Host.Cue, Promise<AudioBuffer>>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound start only at a tap, and a phone stops it again whenever it sleeps. */
export function wakeSoundOnTaps() {
  for (const tap of ["click", "touchend", "keydown"]) addEventListener(tap, wake);
}

function wake() {
  if (preferences.value.muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  // A device without sound plays the game in silence.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Host.Cue} cue */
export async function play(cue) {
  if (preferences.value.muted || audio?.state !== "running") return;
  if (!sounds.has(cue)) sounds.set(cue, fetchSound(audio, cue));
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await sounds.get(cue) });
    source.connect(audio.destination);
    source.start();
  } catch {
    sounds.delete(cue);
  }
}

/**
 * @param {AudioContext} audio
 * @param {Host.Cue} cue
 */
async function fetchSound(audio, cue) {
  return audio.decodeAudioData(await (await fetch(`/sounds/${cue}.wav`)).arrayBuffer());
}
