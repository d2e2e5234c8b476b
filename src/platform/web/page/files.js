// Files that the player picks, drops on the page, or saves.

import { CANNOT_OPEN, NOT_SAVED, SHEET_CLOSED } from "./wasm.js";

/** @import { Replies } from "./services.js" */

// REPLAY_FILE_LIMIT and BUNDLE_FILE_LIMIT in src/formats.
// One byte more is enough for C to refuse a file.
const LIMIT = 16 << 20;

/**
 * Reads them all first, so that C gets the files of one drop in one event.
 * @param {Iterable<File>} files
 * @param {Replies} replies
 */
async function open(files, replies) {
  const read = [];
  const failures = [];
  for (const file of [...files]) {
    try {
      const bytes = new Uint8Array(await file.slice(0, LIMIT + 1).arrayBuffer());
      read.push({ name: file.name, bytes });
    } catch (error) {
      failures.push([file.name, String(error)]);
    }
  }
  replies.openFiles(read);
  for (const [name, cause] of failures) replies.notify(CANNOT_OPEN, name, cause);
}

// It is part of the page, because WebKit may collect a detached one while the player is choosing.
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

export function askForFile() {
  picker.value = ""; // or the same file would be no change
  picker.click();
}

/** @param {Replies} replies */
export function listenToFiles(replies) {
  picker.addEventListener("change", () => open(picker.files ?? [], replies));
  // Left alone, a browser would leave the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files ?? [], replies);
  });
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * An app that Safari has installed may ignore a download, so it opens the share sheet.
 * @param {string} name
 * @param {string} text
 * @param {Replies} replies
 * @returns {boolean} whether the file went to the share sheet
 */
export function offerFile(name, text, replies) {
  const files = [new File([text], name, { type: "text/plain" })];
  const isInstalled = "standalone" in navigator && navigator.standalone;
  if (!isInstalled || !navigator.canShare?.({ files })) {
    download(files[0]);
    return false;
  }
  navigator.share({ files }).catch((error) => {
    replies.notify(error.name === "AbortError" ? SHEET_CLOSED : NOT_SAVED, name, String(error));
  });
  return true;
}
