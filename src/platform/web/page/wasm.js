// The WebAssembly module: its functions, and the passing of strings to and from it.

/**
 * The functions of src/platform/web/exports.h. Pointers are numbers, and true is returned as 1.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(block: number) => void} release
 * @property {(address: number, hasTouchScreen: boolean, isReload: boolean) => number} create
 * @property {(app: number, name: number, value: number) => void} setParameter
 * @property {(app: number, fragment: number) => number} start
 * @property {(snake: number, milliseconds: number) => number} tick
 * @property {(snake: number, code: number, key: number, alt: boolean, shift: boolean, repeat: boolean) => number} pressKey
 * @property {(snake: number) => number} isPlaying
 * @property {(snake: number) => void} paint
 * @property {(snake: number, width: number, height: number, scale: number) => void} resize
 * @property {(snake: number, phase: number, x: number, y: number, isTouch: boolean, id: number, milliseconds: number) => void} point
 * @property {(snake: number) => number} listControls
 * @property {(snake: number, id: number) => void} focusControl
 * @property {(snake: number, id: number, step: number) => void} pressControl
 * @property {(snake: number, pixels: number) => void} scroll
 * @property {(snake: number) => void} interrupt
 * @property {(snake: number, state: number) => void} noteCopy
 * @property {(snake: number, pad: number, button: number) => void} pressPad
 * @property {(snake: number, pad: number, x: number, y: number) => void} moveStick
 * @property {(snake: number, pad: number) => void} losePad
 * @property {(snake: number) => number} backSteps
 * @property {(snake: number) => void} goBack
 * @property {(snake: number, hasAttention: boolean) => void} setAttention
 * @property {(snake: number, prefersCalm: boolean) => void} preferCalm
 * @property {(snake: number, name: number, bytes: number, length: number) => void} openFile
 * @property {(snake: number, text: number) => void} openChallenge
 * @property {(snake: number, text: number) => void} setText
 * @property {(snake: number, notice: number, first: number, second: number) => void} notify
 */

// PageNotice in src/platform/web/exports.h
export const [CANNOT_OPEN, NOT_SAVED, SHEET_CLOSED, NO_CATALOGUE] = [0, 1, 2, 3];

// The module writes to stderr only if printf is given a floating-point format, which it lacks.
function refuseStderr() {
  throw new Error("the page's printf cannot print floating point");
}
const WASI = { fd_write: refuseStderr, fd_seek: refuseStderr, fd_close: refuseStderr };

export class Wasm {
  /** @type {Exports | undefined} */
  #exports;
  #decoder = new TextDecoder();
  #encoder = new TextEncoder();

  /**
   * Compiles the module while it arrives.
   * @param {BodyInit | null} bytes
   * @param {WebAssembly.Imports} imports
   */
  async load(bytes, imports) {
    // Streaming needs this content type, and not every server sends it.
    const response = new Response(bytes, { headers: { "content-type": "application/wasm" } });
    const { sin, cos, atan2, pow, hypot } = Math;
    const allImports = {
      ...imports,
      Math: { sin, cos, atan2, pow, hypot },
      wasi_snapshot_preview1: WASI,
    };
    const { instance } = await WebAssembly.instantiateStreaming(response, allImports);
    this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    this.#exports._initialize();
  }

  /** @returns {Exports} */
  get exports() {
    if (!this.#exports) throw new Error("the module is not loaded");
    return this.#exports;
  }

  /**
   * @param {number} pointer to a C string
   * @returns {string}
   */
  readString(pointer) {
    const memory = new Uint8Array(this.exports.memory.buffer);
    return this.#decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
  }

  /**
   * Copies data into the module's memory with a NUL after it.
   * @param {string | Uint8Array} data
   * @returns {number} a pointer that someone must release
   */
  pass(data) {
    const bytes = typeof data === "string" ? this.#encoder.encode(data) : data;
    const pointer = this.exports.allocate(bytes.length + 1);
    new Uint8Array(this.exports.memory.buffer).set(bytes, pointer);
    return pointer;
  }

  /**
   * Copies data into the module's memory for one call, and frees it afterwards.
   * @template T
   * @param {(string | Uint8Array)[]} data
   * @param {(...pointers: number[]) => T} call
   * @returns {T}
   */
  lend(data, call) {
    const pointers = data.map((item) => this.pass(item));
    const result = call(...pointers);
    pointers.forEach((pointer) => this.exports.release(pointer));
    return result;
  }

  /**
   * Starts a game with the parameters and fragment of a link.
   * @param {URL} link
   * @param {boolean} hasTouchScreen
   * @param {boolean} isReload
   * @returns {number} the controller
   */
  startGame(link, hasTouchScreen, isReload) {
    const { create, setParameter, start } = this.exports;
    // A file's path is private, and would be of no use to a friend.
    const address = /^https?:$/.test(link.protocol) ? link.origin + link.pathname : "";
    const app = this.lend([address], (at) => create(at, hasTouchScreen, isReload));
    link.searchParams.forEach((value, name) => {
      this.lend([name, value], (nameAt, valueAt) => setParameter(app, nameAt, valueAt));
    });
    return this.lend([link.hash], (fragment) => start(app, fragment));
  }
}
