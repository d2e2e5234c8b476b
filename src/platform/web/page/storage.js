// The player's files, in localStorage. Even naming localStorage throws where it is blocked.

/** @import { Wasm } from "./wasm.js" */

// PageWrite in src/platform/web/page.h
const [WRITTEN, FULL, BLOCKED] = [0, 1, 2];

/**
 * @param {Wasm} wasm
 * @returns {Record<string, (...pointers: number[]) => number | void>}
 */
export function storageImports(wasm) {
  return {
    read(key) {
      try {
        const text = localStorage.getItem(wasm.readString(key));
        return text === null ? 0 : wasm.pass(text);
      } catch {
        return 0;
      }
    },
    write(key, text) {
      try {
        localStorage.setItem(wasm.readString(key), wasm.readString(text));
        return WRITTEN;
      } catch (error) {
        return error instanceof Error && error.name === "QuotaExceededError" ? FULL : BLOCKED;
      }
    },
    remove(key) {
      try {
        localStorage.removeItem(wasm.readString(key));
      } catch {
        // Blocked storage holds nothing to remove.
      }
    },
  };
}
