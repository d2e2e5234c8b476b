// Implements src/view/canvas.h with Canvas 2D.

import { assetUrl } from "./assets.js";

/** @import { Wasm } from "./wasm.js" */

// Text is laid out at one size and then scaled, so that its width is proportional to its size.
const FONT_SIZE = 64;
const FONT = `bold ${FONT_SIZE}px "Snake Sans", "Noto Sans", "Noto Sans Arabic", sans-serif`;

/** @param {number} colour as 0xRRGGBBAA */
const css = (colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

/** Without the font the game still plays, in the browser's sans-serif. */
export async function loadFont() {
  const source = `url("${assetUrl("font.woff2")}")`;
  // Add the font only after it has loaded, since a browser may hide text while its font loads.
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
 * @param {CanvasRenderingContext2D} context
 * @returns {Record<string, (...numbers: number[]) => number | void>}
 */
export function canvasImports(wasm, context) {
  function isMirrored() {
    const { a, b, c, d } = context.getTransform();
    return a * d < b * c;
  }
  return {
    save: () => context.save(),
    restore: () => context.restore(),
    transform(x, y, angle, scale) {
      // Math.cos is not exactly 0 for a quarter turn, which would blur whole pixels.
      const along = Math.abs(angle) === Math.PI / 2 ? 0 : Math.cos(angle);
      const [cos, sin] = [scale * along, scale * Math.sin(angle)];
      context.transform(cos, sin, -sin, cos, x, y);
    },
    setMirrored(wanted, axis) {
      if (isMirrored() !== Boolean(wanted)) context.transform(-1, 0, 0, 1, 2 * axis, 0);
    },
    clip(x, y, width, height) {
      context.rect(x, y, width, height);
      context.clip();
      context.beginPath();
    },
    fillBox(x, y, width, height, colour) {
      context.fillStyle = css(colour);
      context.fillRect(x, y, width, height);
    },
    copy: (x, y, width, height, toX, toY) =>
      context.drawImage(context.canvas, x, y, width, height, toX, toY, width, height),
    moveTo: (x, y) => context.moveTo(x, y),
    lineTo: (x, y) => context.lineTo(x, y),
    arc: (x, y, radius, from, to) => context.arc(x, y, radius, from, to),
    ellipse(x, y, across, down, angle) {
      context.moveTo(x + across * Math.cos(angle), y + across * Math.sin(angle));
      context.ellipse(x, y, across, down, angle, 0, 2 * Math.PI);
    },
    fill(colour) {
      context.fillStyle = css(colour);
      context.fill();
      context.beginPath();
    },
    stroke(width, colour) {
      context.strokeStyle = css(colour);
      context.lineWidth = width;
      context.stroke();
      context.beginPath();
    },
    setLanguage(code, isRightToLeft) {
      context.direction = isRightToLeft ? "rtl" : "ltr";
      if (context.canvas.lang === wasm.readString(code)) return;
      context.canvas.lang = wasm.readString(code);
      // A context notices its canvas's new language only when its font changes.
      context.font = "1px serif";
      context.font = FONT;
    },
    text(text, x, y, size, colour) {
      context.save();
      const [scale, turnsBack] = [size / FONT_SIZE, isMirrored()];
      context.transform(turnsBack ? -scale : scale, 0, 0, scale, x, y);
      context.textAlign = turnsBack ? "right" : "left";
      context.fillStyle = css(colour);
      context.fillText(wasm.readString(text), 0, 0);
      context.restore();
    },
    textWidth: (text, size) =>
      (context.measureText(wasm.readString(text)).width * size) / FONT_SIZE,
  };
}
