// Files that the player picks, drops on the page, or saves.

import { CANNOT_OPEN, NOT_SAVED, SHEET_CLOSED } from "./wasm.js";

/** @import { Replies } from "./services.js" */

// This is REPLAY_FILE_LIMIT and BUNDLE_FILE_LIMIT in src/formats. Reading one byte more is enough
// for C to see that a file is too large.
const LIMIT = 16 << 20;

/**
 * Reads all the files first, so that C gets those of one drop in one event.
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

// The picker is in the page, because WebKit may garbage-collect a detached one while it is open.
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

export function askForFile() {
  picker.value = ""; // otherwise picking the same file again fires no change event
  picker.click();
}

/** @param {Replies} replies */
export function listenToFiles(replies) {
  picker.addEventListener("change", () => open(picker.files ?? [], replies));
  // By default, a browser would leave the game to show a dropped file.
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
 * Downloads a file. An app installed by Safari may ignore downloads, so it uses the share sheet.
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
