// Keeps an invisible element over each text and button on the canvas, for screen readers and the
// Tab key. The C code lists these controls, and src/view/controls.h says what their fields mean.

import { isEmbedded } from "./display.js";

/** @import { Game } from "./main.js" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {number} id
 * @property {string} key identifies the element, which is reused while its key stays the same
 * @property {string} value
 * @property {number} role
 * @property {boolean} hasFocus
 * @property {number} x where its children are measured from, in real pixels
 * @property {number} y
 * @property {number} scrollTop the element's last known scroll position
 */

// Role in src/view/controls.h
const ROLES = ",heading,img,button,button,tab,slider,,application,tablist,group,dialog".split(",");
const [HEADING, PICTURE, BUTTON, ARROW, TAB, SLIDER, FIELD, TAB_LIST] = [1, 2, 3, 4, 5, 6, 7, 9];
/** @param {number} role */
const isPanel = (role) => role > TAB_LIST;
// A click this soon after a pointerup belongs to the same press, which C has already handled.
const ECHO_MILLISECONDS = 500;
/** @type {Record<string, number>} */
const SLIDER_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {number} pixels a length in real pixels */
const toCss = (pixels) => `${pixels / devicePixelRatio}px`;

/**
 * Sets only the attributes that differ, since any change may make a screen reader speak again.
 * @param {HTMLElement} element
 * @param {Record<string, string | number | boolean>} attributes false or "" removes one
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === "") element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * A text field is a real, visible <input>, so that the device's own keyboard can type in it.
 * @param {number} role
 * @param {string} value
 * @returns {HTMLElement}
 */
function newElement(role, value) {
  if (role !== FIELD) return document.createElement("div");
  const field = Object.assign(document.createElement("input"), {
    value,
    dir: "auto",
    enterKeyHint: "done",
  });
  field.addEventListener("focus", () => field.select(), { once: true });
  return field;
}

/**
 * @param {string} record
 * @param {Control[]} before
 * @param {Control[]} listed the controls shown so far, which include this one's parent
 * @param {HTMLElement} root
 * @returns {Control}
 */
function showControl(record, before, listed, root) {
  const [name, value, description, numbers] = record.split("\x1f");
  const [id, parentId, screen, role, x, y, width, height, position, last, ...states] = numbers
    .split(" ")
    .map(Number);
  const [hasFocus, isSelected, isDisabled] = states.map(Boolean);
  const key = `${screen} ${id} ${role}`;
  const element = before.find((old) => old.key === key)?.element ?? newElement(role, value);
  const isLabelled = role === PICTURE || role >= SLIDER;
  setAttributes(element, {
    role: ROLES[role],
    tabindex: role >= BUTTON && role < TAB_LIST && (role === ARROW ? -1 : 0),
    "data-drawn-focus": hasFocus,
    "aria-label": isLabelled && name,
    "aria-description": description,
    "aria-level": role === HEADING && 2,
    "aria-selected": role === TAB && `${isSelected}`,
    "aria-disabled": isDisabled,
    "aria-valuetext": role === SLIDER && value,
    "aria-valuenow": role === SLIDER && position,
    "aria-valuemax": role === SLIDER && last,
  });
  if (!isLabelled && element.textContent !== name) element.textContent = name;

  const parent = listed.find((other) => other.id === parentId);
  Object.assign(element.style, {
    left: toCss(x - (parent?.x ?? 0)),
    top: toCss(y - (parent?.y ?? 0)),
    width: toCss(width),
    height: toCss(height),
  });
  // Never move an element that is already in the page, because it would lose the focus.
  const holder = parent?.element ?? root;
  const previous = listed.filter((other) => other.element.parentNode === holder).pop();
  if (!element.isConnected) {
    holder.insertBefore(element, previous ? previous.element.nextSibling : holder.firstChild);
  }
  const scroll = isPanel(role) ? position : 0;
  if (isPanel(role)) element.style.setProperty("--extent", toCss(height + last));
  const scrollTop = scroll / devicePixelRatio;
  return { element, id, key, value, role, hasFocus, x, y: y - scroll, scrollTop };
}

/**
 * Scrolling makes the browser lay out the page, so it waits until all the elements are in place.
 * @param {Control} panel
 */
function scrollPanel(panel) {
  panel.element.scrollTop = panel.scrollTop;
  panel.scrollTop = panel.element.scrollTop; // the browser may have rounded it
}

export class Controls {
  /** @type {Control[]} */
  #controls = [];
  #records = "";
  #root;
  #canvas;
  #liftedAt = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} canvas which has the focus when no control does
   */
  constructor(root, canvas) {
    this.#root = root;
    this.#canvas = canvas;
  }

  /** @param {EventTarget | null} element */
  #find = (element) => this.#controls.find((control) => control.element === element);
  #focused = () => this.#controls.find(({ hasFocus, role }) => hasFocus && role !== ARROW);

  /** @param {string} records from src/platform/web/controls.c */
  show(records) {
    if (records === this.#records) return;
    const [before, focusBefore] = [this.#controls, this.#focused()];
    const active = this.#find(document.activeElement);
    this.#records = records;
    /** @type {Control[]} */
    const listed = (this.#controls = []);
    for (const record of records.split("\x1e").slice(0, -1)) {
      listed.push(showControl(record, before, listed, this.#root));
    }
    for (const { element } of before) if (!this.#find(element)) element.remove();
    listed.filter(({ role }) => isPanel(role)).forEach(scrollPanel);
    // The page's focus follows the game's. The exception is a control that stays when the screen
    // changes, such as the timeline, which keeps the focus.
    const focus = this.#focused();
    const place = active && this.#find(active.element);
    const isSameScreen = this.#find(focusBefore?.element ?? null);
    const hasMoved = focus?.key !== focusBefore?.key && (isSameScreen || !place);
    if ((active && !place) || (hasMoved && !place?.hasFocus)) this.followFocus();
    setAttributes(this.#canvas, { tabindex: focus ? -1 : 0 });
  }

  /** An embedded game does not take the keyboard until the player clicks or tabs into it. */
  followFocus() {
    if (!isEmbedded || document.hasFocus()) this.#takeFocus();
  }

  #takeFocus() {
    (this.#focused()?.element ?? this.#canvas).focus({ preventScroll: true });
  }

  /**
   * Whether C should get this pointer event with its coordinates. A screen reader may fake mouse
   * events on a control that is scrolled out of view. Those are ignored, and only its click counts.
   * @param {PointerEvent} event
   */
  claimForPointer({ target, type, isTrusted, pointerType, clientX, clientY, timeStamp }) {
    if (target instanceof HTMLInputElement) return false;
    const isAimed =
      pointerType !== "mouse" || document.elementFromPoint(clientX, clientY) === target;
    const isPointers = target === this.#canvas || (isTrusted && isAimed);
    if (isPointers && type === "pointerup") this.#liftedAt = timeStamp;
    return isPointers;
  }

  /**
   * @param {Game} game
   * @param {HTMLElement} stage which holds the canvas and the controls
   */
  listen(game, stage) {
    this.#listenToFocus(game, stage);
    this.#listenToPresses(game, stage);
    this.#listenToScrolling(game, stage);
    this.#listenToTyping(game, stage);
  }

  /** @type {(game: Game, stage: HTMLElement) => void} */
  #listenToFocus({ wasm, snake, update }, stage) {
    stage.addEventListener("focusin", ({ target }) => {
      const control = this.#find(target);
      if (!control || control.hasFocus) return;
      wasm.exports.focusControl(snake, control.id);
      update();
    });
    // Stop the browser from moving the focus on a click. The C code decides where it goes.
    stage.addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.#takeFocus();
    });
  }

  /** @type {(game: Game, stage: HTMLElement) => void} */
  #listenToPresses({ wasm, snake, update }, stage) {
    /** @type {(control: Control, step: number) => void} */
    const press = ({ id, element }, step) => {
      element.focus({ preventScroll: true });
      wasm.exports.pressControl(snake, id, step);
      update();
    };
    stage.addEventListener("click", ({ target, isTrusted, timeStamp }) => {
      const control = this.#find(target);
      const isEcho = isTrusted && timeStamp - this.#liftedAt < ECHO_MILLISECONDS;
      this.#liftedAt = -Infinity;
      if (control && !isEcho) press(control, 0);
    });
    // Keys normally go to C. Here they press a control that has the page's focus but not C's.
    stage.addEventListener("keydown", (event) => {
      const control = this.#find(event.target);
      if (!control || (control.hasFocus && control.role !== ARROW) || event.altKey) return;
      const step = control.role === SLIDER ? SLIDER_STEPS[event.key] : 0;
      if (control.role === SLIDER ? !step : event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      if (step || !event.repeat) press(control, step);
    });
  }

  /** @type {(game: Game, stage: HTMLElement) => void} */
  #listenToTyping({ wasm, snake, update }, stage) {
    // C may shorten the text. Copy that back to the field, unless an input method is composing.
    const send = (/** @type {Event} */ event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      wasm.lend([field.value], (text) => wasm.exports.setText(snake, text));
      update();
      const value = this.#find(field)?.value ?? "";
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (!isComposing && field.value !== value) field.value = value;
    };
    stage.addEventListener("input", send);
    stage.addEventListener("compositionend", send);
    // A text field keeps keys and pastes to itself, except Enter and Escape, which leave it.
    stage.addEventListener("keydown", (event) => {
      const leaves = /^(Enter|Escape)$/.test(event.key) && !event.isComposing;
      if (event.target instanceof HTMLInputElement && !leaves) event.stopPropagation();
    });
    stage.addEventListener("paste", (event) => {
      if (event.target instanceof HTMLInputElement) event.stopPropagation();
    });
  }

  /** @type {(game: Game, stage: HTMLElement) => void} */
  #listenToScrolling({ wasm, snake, update }, stage) {
    // A screen reader scrolls to what it is about to read, and the drawn panel must follow.
    const followScroll = (/** @type {Event} */ { target }) => {
      const control = this.#find(target);
      if (!control || !isPanel(control.role)) return;
      const pixels = Math.round(control.element.scrollTop - control.scrollTop);
      if (pixels === 0) return;
      wasm.exports.scroll(snake, pixels);
      update();
    };
    stage.addEventListener("scroll", followScroll, { capture: true });
  }
}
