// Passes the keyboard, the pointer and the page's visibility on to C, which decides what they do.

/** @import { Controls } from "./controls.js" */
/** @import { Game } from "./main.js" */

// PointerPhase in src/controller/input/events.h
const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3];
const DOUBLE_CLICK_MILLISECONDS = 500;
const LINE_HEIGHT = 20;

/** The page has dialogs for copying and pasting a link. An open one gets all keys and pastes. */
const isPagesDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {Game} game */
export function listenToKeys({ wasm, snake, update }) {
  addEventListener("keydown", (event) => {
    const isBrowsers = event.ctrlKey || event.metaKey || /^(Tab|F[2-9]|F1\d)$/.test(event.code);
    const isModifier = event.key === "Shift" || event.key === "Alt";
    if (isBrowsers || isModifier || isPagesDialogOpen()) return;
    const isOurs = wasm.lend([event.code || event.key, event.key], (code, key) =>
      wasm.exports.pressKey(snake, code, key, event.altKey, event.shiftKey, event.repeat),
    );
    if (isOurs) event.preventDefault();
    update();
  });
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} stage which holds the canvas and the controls over it
 * @param {Controls} controls
 */
export function listenToPointer({ wasm, snake, update }, canvas, stage, controls) {
  /** @type {(phase: number, event: PointerEvent) => void} */
  function send(phase, { clientX, clientY, pointerType, pointerId }) {
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
    wasm.exports.point(snake, phase, x, y, pointerType !== "mouse", pointerId, performance.now());
    update();
  }

  // Ignore the second half of a double click that closes one of the page's dialogs. C cannot do
  // this, because it never sees the first click.
  let ignoresUntil = 0;
  addEventListener("submit", () => (ignoresUntil = performance.now() + DOUBLE_CLICK_MILLISECONDS));

  let isTouching = false;
  stage.addEventListener("pointerdown", (event) => {
    isTouching = event.pointerType !== "mouse";
    if (event.button !== 0 || performance.now() < ignoresUntil) return;
    if (!controls.claimForPointer(event)) return;
    send(DOWN, event);
    canvas.setPointerCapture(event.pointerId); // a control may be gone before the pointer lifts
  });
  stage.addEventListener("pointermove", (event) => event.buttons !== 0 && send(MOVE, event));
  stage.addEventListener(
    "pointerup",
    (event) => controls.claimForPointer(event) && send(UP, event),
  );
  stage.addEventListener("pointercancel", (event) => send(CANCEL, event));
  stage.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      if (!ctrlKey) wasm.exports.scroll(snake, deltaMode === 0 ? deltaY : deltaY * LINE_HEIGHT);
      update();
    },
    { passive: true },
  );
  stage.addEventListener("contextmenu", (event) => {
    // A long press on the board must not open the browser's menu.
    if (isTouching) return event.preventDefault();
    // During play, a right click only pauses.
    if (wasm.exports.isPlaying(snake)) event.preventDefault();
    wasm.exports.interrupt(snake);
    update();
  });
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

/** Removes a challenge's code from the URL. Otherwise opening the same link again does nothing. */
export function dropUsedCode() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/**
 * A link that differs only in its fragment does not load the page again.
 * @param {Game} game
 */
export function listenToChallenges({ wasm, snake, update }) {
  /** @param {string | undefined} text */
  function send(text) {
    if (!text || isPagesDialogOpen()) return;
    wasm.lend([text], (at) => wasm.exports.openChallenge(snake, at));
    update();
  }
  addEventListener("hashchange", () => {
    const code = location.hash;
    dropUsedCode();
    send(code);
  });
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("link"));
  field.form?.addEventListener("submit", ({ submitter }) => {
    field.closest("dialog")?.close();
    if (submitter?.id === "open-link") send(field.value);
  });
  document.addEventListener("paste", (event) => send(event.clipboardData?.getData("text")));
}
