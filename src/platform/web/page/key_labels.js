// Learns what is printed on the player's keys. Chromium reports the whole keyboard layout. Other
// browsers report a key's label only when it is pressed.

/** @typedef {{ getLayoutMap?: () => Promise<Map<string, string>> }} Keyboard */

export class KeyLabels {
  /** @type {Map<string, string>} by the key's name in src/options/keys.c */
  #labels = new Map();

  /** Starts learning the labels. Resolves once the layout has been read, if the browser has one. */
  async learn() {
    // Listen in the capture phase, so that a key's label is known before the key is bound.
    addEventListener(
      "keydown",
      ({ code, key, shiftKey, altKey, ctrlKey }) => {
        if (!shiftKey && !altKey && !ctrlKey) this.#note(code, key);
      },
      { capture: true },
    );
    const { keyboard } = /** @type {{ keyboard?: Keyboard }} */ (navigator);
    // A browser refuses this in an iframe.
    const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
    layout?.forEach((key, code) => this.#note(code, key));
  }

  /**
   * @param {string} code
   * @param {string} key
   */
  #note(code, key) {
    const capital = key.toUpperCase(); // for ß this is two letters
    if (key.length === 1) {
      this.#labels.set(code.replace(/^(Key|Digit)/, ""), capital.length === 1 ? capital : key);
    }
  }

  /** @param {string} name */
  of(name) {
    return this.#labels.get(name);
  }
}
