// The small things that C asks of a page: chance, the date, the clipboard, files, announcements.

import { askForFile } from "./files.js";

/** @import { KeyLabels } from "./key_labels.js" */
/** @import { Wasm } from "./wasm.js" */

/**
 * Where the answers that come later go.
 * @typedef {object} Replies
 * @property {(message: string) => void} notify
 * @property {(state: number) => void} noteCopy
 * @property {(name: string, file: Uint8Array) => void} openFile
 */

// CopyState in src/controller/host.h
const [UNTRIED, COPIED, REFUSED, SHARED] = [0, 2, 3, 4];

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
  // A page without HTTPS has no clipboard at all. Either way, C hears of it only after this call.
  const copied = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error("no clipboard"));
  copied.then(
    () => replies.noteCopy(COPIED),
    () => {
      replies.noteCopy(REFUSED);
      showForCopying(text);
    },
  );
}

const canShare = () => "share" in navigator;

/**
 * @param {string} text
 * @param {Replies} replies
 */
function share(text, replies) {
  navigator.share({ text }).then(
    () => replies.noteCopy(SHARED),
    (error) => (error.name === "AbortError" ? replies.noteCopy(UNTRIED) : copy(text, replies)),
  );
}

/** @param {string} text which a canvas could show, but not let the player select */
function showForCopying(text) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("line"));
  field.value = text;
  field.closest("dialog")?.showModal();
  field.select();
}

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => console.warn("This browser did not allow fullscreen."));
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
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
    announce: (message) => (announcer.textContent = wasm.readString(message).trimEnd()),
    canShare,
    copy: (text) => (canShare() ? share : copy)(wasm.readString(text), replies),
    toggleFullscreen,
    // Before the first tap a browser refuses, and complains of it.
    buzz: (milliseconds) =>
      void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds)),
    labelKey(name) {
      const label = keyLabels.of(wasm.readString(name));
      return label === undefined ? 0 : wasm.pass(label);
    },
    trace: (line) => console.log(wasm.readString(line).trimEnd()),
    offerFile: (name, text) => offerFile(wasm.readString(name), wasm.readString(text)),
    askForFile,
  };
}
