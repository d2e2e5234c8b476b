// Plays the samples that C synthesizes. Browsers allow sound only after a gesture.

/** @import { Wasm } from "./wasm.js" */

/** @param {Wasm} wasm */
export function soundImports(wasm) {
  /** @type {AudioContext | undefined} */
  let audio;
  let hasRun = false;
  let playing = 0;
  let isExpected = false;

  const warn = () => console.warn("There is no sound device.");

  // Suspends the context when no sound is expected, since a running one keeps the machine awake.
  function settle() {
    if (!hasRun) return unlock(); // a gamepad's button allows sound too, but fires no event
    const change = isExpected || playing > 0 ? audio?.resume() : audio?.suspend();
    change?.catch(warn);
  }

  // Opening the sound device can be slow enough to pause a game, so it is done at the first touch,
  // before the game starts. But the context can be resumed only during certain gestures: on iOS a
  // tap works and a swipe does not. So every gesture tries, until one succeeds.
  function unlock() {
    if (typeof AudioContext === "undefined" || hasRun) return;
    audio ??= new AudioContext();
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio.resume().then(() => {
      hasRun = true;
      settle();
    }, warn);
  }
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
  // If a tap removes its control from the page, touchend never reaches the window.
  addEventListener("touchstart", ({ target }) => target?.addEventListener("touchend", unlock));

  return {
    /** @type {(samples: number, count: number, rate: number) => void} */
    play(samples, count, rate) {
      // Drop sounds that cannot play yet. Otherwise they would all play at once later.
      if (!audio || !(hasRun || navigator.userActivation?.isActive)) return;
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
