// The small services that C asks of the page, such as random numbers, the date and the clipboard.

import { hasTouchScreen } from "./display.js";
import { askForFile, offerFile } from "./files.js";

/** @import { KeyLabels } from "./key_labels.js" */
/** @import { Wasm } from "./wasm.js" */

/**
 * Callbacks that pass asynchronous results back to the game.
 * @typedef {object} Replies
 * @property {(notice: number, first: string, second?: string) => void} notify
 * @property {() => void} refresh
 * @property {(state: number) => void} noteCopy
 * @property {(files: { name: string, bytes: Uint8Array }[]) => void} openFiles
 */

// CopyState in src/controller/host.h
const [UNTRIED, COPIED, REFUSED, SHARED] = [0, 2, 3, 4];
const TAP_MILLISECONDS = 200;

/** @param {number} inUtc */
function date(inUtc) {
  const now = new Date();
  const day = inUtc ? now : new Date(now.getTime() - now.getTimezoneOffset() * 60000);
  return day.getUTCFullYear() * 10000 + (day.getUTCMonth() + 1) * 100 + day.getUTCDate();
}

/**
 * @param {string} text
 * @param {Replies} replies
 */
function copy(text, replies) {
  // A page without HTTPS has no clipboard. Use a promise even then, so that C gets the answer only
  // after this call has returned.
  const copied = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error("no clipboard"));
  copied.then(
    () => replies.noteCopy(COPIED),
    () => {
      replies.noteCopy(REFUSED);
      showForCopying(text);
    },
  );
}

// Share only on touch screens. Desktop players want Copy, which a desktop's share sheet lacks.
const canShare = () => "share" in navigator && hasTouchScreen();

/**
 * @param {string} line which ends in a link, or in a bare code if the page has no address to share
 * @param {Replies} replies
 */
function share(line, replies) {
  const gap = line.lastIndexOf(" ");
  const [text, url] = [line.slice(0, gap), line.slice(gap + 1)];
  navigator.share(url.includes("://") ? { text, url } : { text: line }).then(
    () => replies.noteCopy(SHARED),
    (error) => (error.name === "AbortError" ? replies.noteCopy(UNTRIED) : copy(line, replies)),
  );
}

/** @param {string} text shown in a dialog, because text on a canvas cannot be selected */
function showForCopying(text) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("line"));
  field.value = text;
  field.closest("dialog")?.showModal();
  field.select();
}

/** A phone offers Paste only in a text field. input.js reads what is entered there. */
function askForLink() {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("link"));
  const openedAt = performance.now();
  field.value = "";
  // The tap that opens the dialog ends in a click, which must not press a button in it.
  /** @type {HTMLFormElement} */ (field.form).onclick = (event) => {
    if (event.timeStamp < openedAt + TAP_MILLISECONDS) event.preventDefault();
  };
  field.closest("dialog")?.showModal();
}

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => console.warn("This browser did not allow fullscreen."));
}

/**
 * A screen reader speaks only when the text changes, so a repeated text gets a no-break space.
 * @param {HTMLElement} announcer
 * @param {string} text
 */
function announce(announcer, text) {
  announcer.textContent = text && text === announcer.textContent ? `${text}\u00a0` : text;
}

/**
 * @param {Wasm} wasm
 * @param {HTMLElement} announcer a live region
 * @param {Replies} replies
 * @param {KeyLabels} keyLabels
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function serviceImports(wasm, announcer, replies, keyLabels) {
  return {
    random: () => crypto.getRandomValues(new Int32Array(1))[0],
    date,
    warn: (message) => console.warn(wasm.readString(message)),
    announce: (message) => announce(announcer, wasm.readString(message).trimEnd()),
    canShare,
    copy: (text) => (canShare() ? share : copy)(wasm.readString(text), replies),
    askForLink,
    toggleFullscreen,
    // Before the first tap, a browser refuses to vibrate and logs a warning.
    buzz: (milliseconds) =>
      void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds)),
    labelKey(name) {
      const label = keyLabels.of(wasm.readString(name));
      return label === undefined ? 0 : wasm.pass(label);
    },
    trace: (line) => console.log(wasm.readString(line).trimEnd()),
    offerFile: (name, text) => offerFile(wasm.readString(name), wasm.readString(text), replies),
    askForFile,
  };
}
