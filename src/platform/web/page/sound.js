// Plays the samples that C synthesizes. Browsers allow sound only after a gesture.

/** @import { Wasm } from "./wasm.js" */

/** @param {Wasm} wasm */
export function soundImports(wasm) {
  /** @type {AudioContext | undefined} */
  let audio;
  let isAllowed = false;
  let playing = 0;
  let isExpected = false;

  // A running context keeps the sound device, and so the machine, awake.
  function settle() {
    if (!isAllowed) return;
    const change = isExpected || playing > 0 ? audio?.resume() : audio?.suspend();
    change?.catch(() => console.warn("There is no sound device."));
  }

  // Opening the device can take long enough to pause a game, so it is done as the first finger
  // lands, before the game starts, though a finger allows sound only as it lifts.
  function unlock() {
    if (typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    isAllowed = navigator.userActivation?.hasBeenActive !== false;
    settle();
  }
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, unlock, { capture: true });
  }

  return {
    /** @type {(samples: number, count: number, rate: number) => void} */
    play(samples, count, rate) {
      if (!audio || !isAllowed) return;
      const whole = new Int16Array(wasm.exports.memory.buffer, samples, count);
      const source = audio.createBufferSource();
      const buffer = audio.createBuffer(1, count, rate);
      buffer.copyToChannel(
        Float32Array.from(whole, (sample) => sample / 32768),
        0,
      );
      source.buffer = buffer;
      source.connect(audio.destination);
      source.addEventListener("ended", () => {
        playing--;
        settle();
      });
      playing++;
      settle();
      source.start();
    },
    /** @param {number} expects */
    expect(expects) {
      if (isExpected !== Boolean(expects)) {
        isExpected = Boolean(expects);
        settle();
      }
    },
  };
}
