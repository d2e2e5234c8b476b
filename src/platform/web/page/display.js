// Tells C the window's size and pixel ratio, and whether the player prefers reduced motion.

import { resetContext } from "./canvas.js";

/** @import { Game } from "./main.js" */

/** Whether the game is in an iframe of another page. */
export const isEmbedded = window !== top;

const coarsePointer = matchMedia("(pointer: coarse)");
export const hasTouchScreen = () => coarsePointer.matches;

/** The width and height that the canvas should have, in real pixels. */
const measureWindow = () =>
  [document.body.clientWidth, document.body.clientHeight].map((length) =>
    Math.max(1, Math.floor(length * devicePixelRatio)),
  );

/**
 * Keeps one canvas pixel to each real pixel, also after zooming or moving to another screen.
 * @param {Game} game
 * @param {CanvasRenderingContext2D} context
 * @returns {() => void} lays everything out again
 */
export function followWindow({ wasm, snake, update }, context) {
  function fit() {
    const [width, height] = measureWindow();
    resetContext(context, width, height);
    context.canvas.style.width = `${width / devicePixelRatio}px`;
    context.canvas.style.height = `${height / devicePixelRatio}px`;
    wasm.exports.resize(snake, width, height, devicePixelRatio);
    update();
  }
  function followRatio() {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
    fit();
  }
  // Observe the body, because a notch can move without the window being resized. The observer also
  // fires once at the start, so check that the size has changed.
  new ResizeObserver(() => {
    const [width, height] = measureWindow();
    if (width !== context.canvas.width || height !== context.canvas.height) fit();
  }).observe(document.body);
  context.canvas.addEventListener("contextrestored", fit);
  followRatio();
  return fit;
}

/** @param {Game} game */
export function followMotionPreference({ wasm, snake, update }) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  wasm.exports.preferCalm(snake, calm.matches);
  calm.addEventListener("change", () => {
    wasm.exports.preferCalm(snake, calm.matches);
    update();
  });
}
