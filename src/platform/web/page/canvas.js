// src/view/canvas.h, on Canvas 2D.

/** @import { Wasm } from "./wasm.js" */

// Text is laid out at one size and scaled, so that it measures the same at any size.
const FONT_SIZE = 64;
const FONT = `bold ${FONT_SIZE}px "Snake Sans", sans-serif`;

/** @param {number} colour as 0xRRGGBBAA */
const css = (colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

/** Without the font the game still plays, in the browser's sans-serif. */
export async function loadFont() {
  const source = `url("${new URL("font.woff2", import.meta.url)}")`;
  // It is added only once it is here, since a browser may hide text whose font is on its way.
  await new FontFace("Snake Sans", source, { weight: "bold" }).load().then(
    (face) => document.fonts.add(face),
    () => console.warn("The font did not load."),
  );
}

/**
 * Sets a canvas's size in real pixels, which also clears it and its state.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 */
export function resetContext(context, width, height) {
  context.canvas.width = width;
  context.canvas.height = height;
  context.font = FONT;
  context.lineCap = context.lineJoin = "round";
}

/**
 * @param {Wasm} wasm
 * @param {CanvasRenderingContext2D[]} contexts which C names by their place
 * @returns {Record<string, (...numbers: number[]) => number | void>}
 */
export function canvasImports(wasm, contexts) {
  return {
    save: (id) => contexts[id].save(),
    restore: (id) => contexts[id].restore(),
    transform(id, x, y, angle, scale) {
      // A quarter turn must keep whole pixels whole.
      const along = Math.abs(angle) === Math.PI / 2 ? 0 : Math.cos(angle);
      const [cos, sin] = [scale * along, scale * Math.sin(angle)];
      contexts[id].transform(cos, sin, -sin, cos, x, y);
    },
    clip(id, x, y, width, height) {
      contexts[id].rect(x, y, width, height);
      contexts[id].clip();
      contexts[id].beginPath();
    },
    fillBox(id, x, y, width, height, colour) {
      contexts[id].fillStyle = css(colour);
      contexts[id].fillRect(x, y, width, height);
    },
    copy: (id, x, y, width, height, toX, toY) =>
      contexts[id].drawImage(contexts[id].canvas, x, y, width, height, toX, toY, width, height),
    moveTo: (id, x, y) => contexts[id].moveTo(x, y),
    lineTo: (id, x, y) => contexts[id].lineTo(x, y),
    arc: (id, x, y, radius, from, to) => contexts[id].arc(x, y, radius, from, to),
    ellipse(id, x, y, across, down, angle) {
      contexts[id].moveTo(x + across * Math.cos(angle), y + across * Math.sin(angle));
      contexts[id].ellipse(x, y, across, down, angle, 0, 2 * Math.PI);
    },
    fill(id, colour) {
      contexts[id].fillStyle = css(colour);
      contexts[id].fill();
      contexts[id].beginPath();
    },
    stroke(id, width, colour) {
      contexts[id].strokeStyle = css(colour);
      contexts[id].lineWidth = width;
      contexts[id].stroke();
      contexts[id].beginPath();
    },
    text(id, text, x, y, size, colour) {
      contexts[id].save();
      contexts[id].transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, x, y);
      contexts[id].fillStyle = css(colour);
      contexts[id].fillText(wasm.readString(text), 0, 0);
      contexts[id].restore();
    },
    textWidth: (id, text, size) =>
      (contexts[id].measureText(wasm.readString(text)).width * size) / FONT_SIZE,
  };
}
