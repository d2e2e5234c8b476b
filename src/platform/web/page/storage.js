// The player's files, in localStorage. Where storage is blocked, even reading that variable throws.

/** @import { Wasm } from "./wasm.js" */

// PageWrite in src/platform/web/page.h
const [WRITTEN, FULL, BLOCKED] = [0, 1, 2];

/**
 * The storage and the name for a key. A tab saves its own game separately for each URL, so that
 * Back returns to the game that was played there.
 * @param {string} key
 * @returns {[Storage, string]}
 */
const placeOf = (key) =>
  key === "snake/tab" ? [sessionStorage, key + location.search] : [localStorage, key];

/**
 * @param {Wasm} wasm
 * @returns {Record<string, (...pointers: number[]) => number | void>}
 */
export function storageImports(wasm) {
  return {
    read(key) {
      try {
        const [storage, name] = placeOf(wasm.readString(key));
        const text = storage.getItem(name);
        return text === null ? 0 : wasm.pass(text);
      } catch {
        return 0;
      }
    },
    write(key, text) {
      try {
        const [storage, name] = placeOf(wasm.readString(key));
        storage.setItem(name, wasm.readString(text));
        return WRITTEN;
      } catch (error) {
        return error instanceof Error && error.name === "QuotaExceededError" ? FULL : BLOCKED;
      }
    },
    list(prefix) {
      const start = wasm.readString(prefix);
      try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
        return wasm.pass(keys.map((key) => `${key.slice(start.length)}/`).join(""));
      } catch {
        return wasm.pass("");
      }
    },
    remove(key) {
      try {
        const [storage, name] = placeOf(wasm.readString(key));
        storage.removeItem(name);
      } catch {
        // Blocked storage holds nothing to remove.
      }
    },
  };
}
