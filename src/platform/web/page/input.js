// Passes the keyboard, the pointer and the page's visibility on to C, which decides what they do.

/** @import { Game } from "./main.js" */

// PointerPhase in src/controller/input/events.h
const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3];

/** @param {Game} game */
export function listenToKeys({ wasm, snake, update }) {
  addEventListener("keydown", (event) => {
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (isBrowsers || event.key === "Shift" || /^F\d+$/.test(event.code)) return;
    const isOurs = wasm.lend([event.code, event.key], (code, key) =>
      wasm.exports.pressKey(snake, code, key, event.shiftKey, event.repeat),
    );
    if (isOurs) event.preventDefault();
    update();
  });
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointer({ wasm, snake, update }, canvas) {
  /** @type {PointerEvent | undefined} the latest event of the pointer that is down */
  let held;

  /** @type {(phase: number, event: PointerEvent) => void} */
  function send(phase, { clientX, clientY, pointerType }) {
    const [x, y] = [clientX * devicePixelRatio, clientY * devicePixelRatio];
    wasm.exports.point(snake, phase, x, y, pointerType !== "mouse");
    update();
  }

  /** @type {(phase: number, event: PointerEvent) => void} */
  function release(phase, event) {
    if (held?.pointerId !== event.pointerId) return;
    held = undefined;
    send(phase, event);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A second thumb may land before the first has lifted, and both taps count.
    if (held) release(UP, held);
    held = event;
    canvas.setPointerCapture(event.pointerId);
    send(DOWN, event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (held && held.pointerId !== event.pointerId) return;
    held &&= event;
    send(MOVE, event);
  });
  canvas.addEventListener("pointerup", (event) => release(UP, event));
  canvas.addEventListener("pointercancel", (event) => release(CANCEL, event));
}

/** @param {Game} game */
export function listenToAttention({ wasm, snake, update }) {
  /** @param {boolean} hasAttention */
  function send(hasAttention) {
    wasm.exports.setAttention(snake, hasAttention);
    update();
  }
  addEventListener("focus", () => send(true));
  addEventListener("blur", () => send(false));
  addEventListener("pagehide", () => send(false));
  document.addEventListener("visibilitychange", () => send(!document.hidden));
}
