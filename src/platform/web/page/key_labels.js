// What the player's keyboard prints on its keys. Chromium tells the whole layout. Other browsers
// tell only of a key that is pressed.

/** @typedef {{ getLayoutMap?: () => Promise<Map<string, string>> }} Keyboard */

export class KeyLabels {
  /** @type {Map<string, string>} by the key's name in src/options/keys.c */
  #labels = new Map();

  /** Starts learning the labels, and resolves once the browser has told what it will. */
  async learn() {
    // It captures the event, so that a key has its label by the time that it is bound.
    addEventListener(
      "keydown",
      ({ code, key, shiftKey, altKey, ctrlKey }) => {
        if (!shiftKey && !altKey && !ctrlKey) this.#note(code, key);
      },
      { capture: true },
    );
    const { keyboard } = /** @type {{ keyboard?: Keyboard }} */ (navigator);
    // A browser refuses this to a page in a frame.
    const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
    layout?.forEach((key, code) => this.#note(code, key));
  }

  /**
   * @param {string} code
   * @param {string} key
   */
  #note(code, key) {
    const capital = key.toUpperCase(); // which for ß is two letters
    if (key.length === 1) {
      this.#labels.set(code.replace(/^(Key|Digit)/, ""), capital.length === 1 ? capital : key);
    }
  }

  /** @param {string} name */
  of(name) {
    return this.#labels.get(name);
  }
}
