// The catalogues of translations. Each is fetched when C first asks for it.

import { fetchAsset } from "./assets.js";
import { NO_CATALOGUE } from "./wasm.js";

/** @import { Replies } from "./services.js" */
/** @import { Wasm } from "./wasm.js" */

export class Languages {
  /** @type {Map<string, Uint8Array | undefined>} by code; undefined until it has arrived */
  #catalogues = new Map([["en", new Uint8Array()]]);
  /** Settles when the most recently requested catalogue has arrived or failed. */
  loading = Promise.resolve();
  /** @type {Replies | undefined} set once the game has started */
  #replies;
  #wanted = "en";
  #failure = "";

  /** @param {Replies} replies */
  reportTo(replies) {
    this.#replies = replies;
    if (this.#failure) this.#report();
  }

  #report() {
    if (this.#failure) this.#replies?.notify(NO_CATALOGUE, this.#failure);
    else this.#replies?.refresh();
  }

  /** @param {string} code */
  async #fetch(code) {
    this.#catalogues.set(code, undefined);
    let failure = "";
    try {
      const response = await fetchAsset(`${code}.mo`);
      this.#catalogues.set(code, new Uint8Array(await response.arrayBuffer()));
      if (!IS_ONE_FILE)
        navigator.serviceWorker?.ready.then((kept) => kept.active?.postMessage(code));
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
      addEventListener("online", () => this.#catalogues.delete(code), { once: true });
    }
    if (code !== this.#wanted) return;
    this.#failure = failure;
    this.#report();
  }

  /**
   * @param {Wasm} wasm
   * @returns {Record<string, (...numbers: number[]) => number | void>}
   */
  imports(wasm) {
    return {
      list: () => wasm.pass(navigator.languages.join(":")),
      size: (codeAt) => {
        const code = (this.#wanted = wasm.readString(codeAt));
        if (!this.#catalogues.has(code)) this.loading = this.#fetch(code);
        return this.#catalogues.get(code)?.length ?? -1;
      },
      take: () => {
        document.documentElement.lang = this.#wanted;
        return wasm.pass(this.#catalogues.get(this.#wanted) ?? "");
      },
      label(id, text) {
        const element = /** @type {HTMLElement} */ (document.getElementById(wasm.readString(id)));
        if (element instanceof HTMLCanvasElement)
          element.setAttribute("aria-label", wasm.readString(text));
        else element.textContent = wasm.readString(text);
      },
    };
  }
}
