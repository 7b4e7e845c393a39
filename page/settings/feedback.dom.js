// Sound and vibration. Sounds are synthesised, so there is nothing to download.

/** @import {Cue} from "../types.js" */

/** @type {Record<Cue, number | number[]>} */
const VIBRATIONS = {
  lift: 5,
  place: 10,
  turn: 8,
  up: 12,
  refuse: [25, 40, 25],
  win: [30, 60, 30, 60, 90],
};
/** A pentatonic scale in semitones: any run of its notes sounds well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

/** @type {AudioContext | undefined} */
let context;
let upwardStreak = 0;

const resume = () => context?.resume().catch(() => {});

/** @param {AudioContext} audio @param {number} start @param {number} volume @param {number} length */
function fading(audio, start, volume, length) {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(audio.destination);
  return node;
}

/** A soft bell, `step` semitones above C5.
 * @param {AudioContext} audio @param {number} step @param {number} delay @param {number} length */
function chime(audio, step, delay, length) {
  const start = audio.currentTime + delay;
  for (const [overtone, volume] of [
    [1, 0.11],
    [2, 0.025],
  ]) {
    const tone = new OscillatorNode(audio, { frequency: 523.25 * 2 ** (step / 12) * overtone });
    tone.connect(fading(audio, start, volume, length / overtone));
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Card on cloth: a puff of filtered noise.
 * @param {AudioContext} audio @param {number} frequency @param {number} length */
function brush(audio, frequency, length) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 }))
    .connect(fading(audio, audio.currentTime, 0.4, length));
  noise.start();
}

/** @type {Record<Cue, (audio: AudioContext) => void>} */
const SOUNDS = {
  lift: (audio) => brush(audio, 2600, 0.05),
  place: (audio) => brush(audio, 900, 0.11),
  turn: (audio) => brush(audio, 1800, 0.14),
  up: (audio) => chime(audio, SCALE[upwardStreak++ % SCALE.length], 0, 0.45),
  refuse: (audio) => chime(audio, -17, 0, 0.2),
  win(audio) {
    for (const [index, step] of [0, 4, 7, 12, 16].entries()) chime(audio, step, index * 0.11, 1.1);
  },
};

/** @param {Cue} cue @param {{sound: boolean, vibration: boolean}} settings */
export function giveFeedback(cue, settings) {
  if (cue === "place" || cue === "turn") upwardStreak = 0;
  if (settings.vibration) navigator.vibrate?.(VIBRATIONS[cue]);
  if (!settings.sound || !("AudioContext" in window)) return;
  if (!context) {
    context = new AudioContext();
    // Safari may let sound start only as a touch ends, which is just after its move is played.
    addEventListener("touchend", resume);
  }
  resume();
  SOUNDS[cue](context);
}
