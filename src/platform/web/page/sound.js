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

  // A running context keeps the sound device, and so the machine, awake.
  function settle() {
    if (!hasRun) return unlock(); // a gamepad's button allows sound too, but is no event
    const change = isExpected || playing > 0 ? audio?.resume() : audio?.suspend();
    change?.catch(warn);
  }

  // Opening the device can take long enough to pause a game, so it is done as the first finger
  // lands, before the game starts. But only some gestures allow sound: on iOS a tap does and a swipe
  // does not, and the context must be resumed during it. So each is tried until one has worked.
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
  // A control that a tap has closed is out of the page by then, and its event goes no further.
  addEventListener("touchstart", ({ target }) => target?.addEventListener("touchend", unlock));

  return {
    /** @type {(samples: number, count: number, rate: number) => void} */
    play(samples, count, rate) {
      // Sounds that cannot be heard now would all come at once later.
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
