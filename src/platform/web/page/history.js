// Makes the browser's Back close a menu or pause the game before it leaves the page.
//
// The history has one entry for each step that the game can go back, and each entry's state is its
// number. An entry is added with the tap or key that opens the menu, because Chrome's Back skips
// one that was added without a gesture.

import { isEmbedded } from "./display.js";

/**
 * @param {() => number} countSteps how many times the game can go back
 * @param {() => void} goBack takes one of those steps
 * @returns {() => void} to call after each event
 */
export function followBack(countSteps, goBack) {
  // An iframe shares its history with the page around it, so leave that history alone.
  if (isEmbedded) return () => {};
  /** @type {number} the current entry's number, which a reload keeps */
  let step = history.state ?? 0;
  let isUnwinding = false;
  let isLeaving = false;
  history.replaceState(step, "");

  function matchHistory() {
    if (isUnwinding || isLeaving) return;
    const wanted = countSteps();
    while (step < wanted) history.pushState(++step, "");
    isUnwinding = step > wanted;
    if (isUnwinding) history.go(wanted - step);
  }

  addEventListener("popstate", ({ state }) => {
    if (state === null) {
      // A link to a challenge has added an entry. It is removed once the game has read the link.
      history.replaceState(++step, "");
      return;
    }
    const stepsBack = isUnwinding ? 0 : step - state;
    step = state;
    isUnwinding = true; // so that going back several steps adds no entries between them
    for (let taken = 0; taken < stepsBack; taken++) goBack();
    isUnwinding = false;
    matchHistory();
  });
  // Leaving the page pauses the game. Calling history.go then would undo the player's navigation.
  addEventListener("pagehide", () => (isLeaving = true));
  addEventListener("pageshow", () => (isLeaving = false));
  return matchHistory;
}
