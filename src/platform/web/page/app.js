// What makes the page an app: it works offline, keeps its storage, and holds the screen on in play.

/** Without HTTPS there are no service workers, and the game needs its server. */
export function keepForOffline() {
  navigator.serviceWorker
    ?.register("worker.js", { updateViaCache: "none" })
    .catch(() => console.warn("This browser will not keep the game for playing offline."));
}

/** Not before there is something to keep, nor during play, since Firefox asks the player. */
function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @returns {(isPlaying: boolean) => void} to call after each event */
export function followPlay() {
  let wasPlaying = false;
  let hasAsked = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;
  return (isPlaying) => {
    if (isPlaying === wasPlaying) return;
    wasPlaying = isPlaying;
    if (isPlaying) {
      // A gamepad, unlike a finger, does not keep the screen on. A flat battery may refuse.
      wakeLock = navigator.wakeLock?.request("screen").catch(() => {});
      return;
    }
    wakeLock?.then((lock) => lock?.release());
    if (!hasAsked) askForLastingStorage();
    hasAsked = true;
  };
}
