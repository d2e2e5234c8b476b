// Makes the page an app: it works offline, keeps its storage, and keeps the screen on during play.

/** Service workers need HTTPS. Without it, the game cannot start offline. */
export function keepForOffline() {
  navigator.serviceWorker
    ?.register("worker.js", { updateViaCache: "none" })
    .catch(() => console.warn("This browser will not keep the game for playing offline."));
}

/** Called only once play has stopped, because Firefox interrupts the player to ask. */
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
      // Gamepad input does not keep the screen on, as touches do. A low battery may deny the lock.
      wakeLock = navigator.wakeLock?.request("screen").catch(() => {});
      return;
    }
    wakeLock?.then((lock) => lock?.release());
    if (!hasAsked) askForLastingStorage();
    hasAsked = true;
  };
}
