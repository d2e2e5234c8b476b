// Files that the player picks, or drops on the page.

/** @import { Replies } from "./services.js" */

// REPLAY_FILE_LIMIT and BUNDLE_FILE_LIMIT in src/formats.
// One byte more is enough for C to refuse a file.
const LIMIT = 16 << 20;

/**
 * @param {Iterable<File>} files
 * @param {Replies} replies
 */
async function open(files, replies) {
  for (const file of [...files]) {
    await file
      .slice(0, LIMIT + 1)
      .arrayBuffer()
      .then(
        (bytes) => replies.openFile(file.name, new Uint8Array(bytes)),
        (error) => replies.notify(`Cannot open ${file.name}: ${error}`),
      );
  }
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
