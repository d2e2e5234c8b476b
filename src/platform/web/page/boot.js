// Loads the game, or says why it cannot. This is a plain script, so it runs even where modules
// fail.

/** @param {unknown} error */
function showFailure(error) {
  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  let cause = error instanceof Error ? error.message : String(error);
  if (location.protocol === "file:" && !IS_ONE_FILE) {
    cause = "this page needs a web server. To play from a file, open snake.html";
  } else if (typeof WebAssembly === "undefined") {
    cause = "this browser has no WebAssembly, or it is turned off";
  }
  failure.textContent = `Snake could not load: ${cause}`;
  failure.hidden = false;
}

import("./main.js").then((main) => main.start()).catch(showFailure);
