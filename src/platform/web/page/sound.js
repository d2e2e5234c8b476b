// Plays the samples that C synthesizes. Browsers allow sound only after a gesture.

/** @import { Wasm } from "./wasm.js" */

/** @param {Wasm} wasm */
export function soundImports(wasm) {
  /** @type {AudioContext | undefined} */
  let audio;
  let playing = 0;
  let isExpected = false;

  // A running context keeps the sound device, and so the machine, awake.
  function settle() {
    const change = isExpected || playing > 0 ? audio?.resume() : audio?.suspend();
    change?.catch(() => console.warn("There is no sound device."));
  }

  function unlock() {
    if (navigator.userActivation?.hasBeenActive !== false && typeof AudioContext !== "undefined") {
      audio ??= new AudioContext();
      settle();
    }
  }
  addEventListener("keydown", unlock, { capture: true });
  addEventListener("pointerup", unlock, { capture: true });

  return {
    /** @type {(samples: number, count: number, rate: number) => void} */
    play(samples, count, rate) {
      if (!audio) return;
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
