// Gamepads have no events for their buttons, so they are polled while one is plugged in.

/** @import { Game } from "./main.js" */

// The standard mapping's number for each PadButton of src/controller/input/events.h
const BUTTONS = [12, 15, 13, 14, 0, 1, 9, 3];
// With any other mapping, only the stick and the two main buttons can be relied on.
const UNMAPPED_BUTTONS = BUTTONS.map((button) => (button < 2 ? button : -1));
const POLL_MILLISECONDS = 16;

/** @param {Gamepad} pad */
const stickOf = (pad) => [0, 1].map((axis) => Math.round((pad.axes[axis] ?? 0) * 32767));

/** @param {Game} game */
export function listenToGamepads({ wasm, snake, update }) {
  /** @type {Map<number, boolean[]>} the buttons of each pad that has been polled */
  const werePressed = new Map();
  /** @type {number | undefined} */
  let timer;

  function poll() {
    if (!document.hasFocus()) return;
    // A pad keeps its place in this list while it is plugged in.
    navigator.getGamepads().forEach((pad, number) => {
      if (pad === null) return;
      const buttons = pad.mapping === "standard" ? BUTTONS : UNMAPPED_BUTTONS;
      const arePressed = buttons.map((button) => pad.buttons[button]?.pressed);
      arePressed.forEach((isPressed, button) => {
        if (isPressed && !werePressed.get(number)?.[button])
          wasm.exports.pressPad(snake, number, button);
      });
      werePressed.set(number, arePressed);
      const [x, y] = stickOf(pad);
      wasm.exports.moveStick(snake, number, x, y);
    });
    update();
  }

  addEventListener("gamepadconnected", () => {
    timer ??= setInterval(poll, POLL_MILLISECONDS);
  });
  addEventListener("gamepaddisconnected", () => {
    const pads = navigator.getGamepads();
    for (const number of werePressed.keys()) {
      if (!pads[number]) {
        werePressed.delete(number);
        wasm.exports.losePad(snake, number);
      }
    }
    if (pads.every((pad) => pad === null)) {
      clearInterval(timer);
      timer = undefined;
    }
    update();
  });
}
