// The browser's host: joins the WebAssembly module to the page and runs its loop.

import { canvasImports, loadFont, resetContext } from "./canvas.js";
import { listenToDrops } from "./files.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToAttention, listenToKeys, listenToPointer } from "./input.js";
import { serviceImports } from "./services.js";
import { soundImports } from "./sound.js";
import { storageImports } from "./storage.js";
import { Wasm } from "./wasm.js";

/** @import { Replies } from "./services.js" */

/**
 * @typedef {object} Game
 * @property {Wasm} wasm
 * @property {number} snake the controller
 * @property {() => void} update to call after each event
 */

const [SCREEN, ICON] = [0, 1];
const ICON_SIZE = 64;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

async function fetchModule() {
  const response = await fetch("snake.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status} for snake.wasm`);
  return response.arrayBuffer();
}

/**
 * Asks for animation frames only while something moves.
 * @param {Wasm} wasm
 * @param {number} snake
 */
function makeUpdate(wasm, snake) {
  let request = 0;
  function update() {
    const isMoving = wasm.exports.tick(snake, performance.now());
    wasm.exports.paint(snake, SCREEN);
    if (isMoving && request === 0) {
      request = requestAnimationFrame(() => {
        request = 0;
        update();
      });
    }
  }
  return update;
}

/**
 * Keeps one canvas pixel to each real pixel, also after zooming or moving to another screen.
 * @param {Game} game
 * @param {CanvasRenderingContext2D} context
 */
function followWindow({ wasm, snake, update }, context) {
  function fit() {
    const { clientWidth, clientHeight } = document.documentElement;
    const width = Math.max(1, Math.floor(clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.floor(clientHeight * devicePixelRatio));
    resetContext(context, width, height);
    context.canvas.style.width = `${width / devicePixelRatio}px`;
    context.canvas.style.height = `${height / devicePixelRatio}px`;
    wasm.exports.resize(snake, width, height, devicePixelRatio);
    update();
  }
  function followRatio() {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
    fit();
  }
  addEventListener("resize", fit);
  context.canvas.addEventListener("contextrestored", fit);
  followRatio();
}

/** @param {Game} game */
function followMotionPreference({ wasm, snake, update }) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  wasm.exports.preferCalm(snake, calm.matches);
  calm.addEventListener("change", () => {
    wasm.exports.preferCalm(snake, calm.matches);
    update();
  });
}

/**
 * @param {Wasm} wasm
 * @param {CanvasRenderingContext2D} context
 */
function showIcon(wasm, context) {
  resetContext(context, ICON_SIZE, ICON_SIZE);
  wasm.exports.paintIcon(ICON, ICON_SIZE);
  element("icon").setAttribute("href", context.canvas.toDataURL());
}

/**
 * @param {() => Game} current
 * @returns {Replies}
 */
function repliesTo(current) {
  return {
    notify(message) {
      const { wasm, snake, update } = current();
      wasm.lend([message], (text) => wasm.exports.notify(snake, text));
      update();
    },
    noteCopy(isCopied) {
      const { wasm, snake, update } = current();
      wasm.exports.noteCopy(snake, isCopied);
      update();
    },
    openFile(name, file) {
      const { wasm, snake, update } = current();
      wasm.lend([name, file], (text, bytes) =>
        wasm.exports.openFile(snake, text, bytes, file.length),
      );
      update();
    },
  };
}

export async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  const screen = canvas.getContext("2d");
  const icon = document.createElement("canvas").getContext("2d");
  if (!screen || !icon) throw new Error("this browser cannot draw on a canvas");

  const wasm = new Wasm();
  const [bytes] = await Promise.all([fetchModule(), loadFont()]);
  await wasm.load(bytes, {
    canvas: canvasImports(wasm, [screen, icon]),
    storage: storageImports(wasm),
    sound: soundImports(wasm),
    services: serviceImports(
      wasm,
      element("announcer"),
      repliesTo(() => game),
    ),
  });
  const hasTouchScreen = matchMedia("(pointer: coarse)").matches;
  const snake = wasm.startGame(new URL(location.href), hasTouchScreen, isReload());
  /** @type {Game} */
  const game = { wasm, snake, update: makeUpdate(wasm, snake) };

  followMotionPreference(game);
  followWindow(game, screen);
  listenToKeys(game);
  listenToPointer(game, canvas);
  listenToAttention(game);
  listenToGamepads(game);
  listenToDrops(repliesTo(() => game));
  showIcon(wasm, icon);
  canvas.focus();
}
