// The browser's host: joins the WebAssembly module to the page and runs its loop.

import { followPlay, keepForOffline } from "./app.js";
import { canvasImports, loadFont, resetContext } from "./canvas.js";
import { Controls } from "./controls.js";
import { listenToFiles } from "./files.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToAttention, listenToChallenges, listenToKeys, listenToPointer } from "./input.js";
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

const SCREEN = 0;
// After this the game starts in another font, and changes when its own comes.
const FONT_WAIT_MILLISECONDS = 1000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

async function fetchModule() {
  const response = await fetch(new URL("snake.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for snake.wasm`);
  return response.arrayBuffer();
}

/**
 * Asks for animation frames only while something moves.
 * @param {Wasm} wasm
 * @param {number} snake
 * @param {Controls} controls
 */
function makeUpdate(wasm, snake, controls) {
  let request = 0;
  const notePlay = followPlay();
  function update() {
    const isMoving = wasm.exports.tick(snake, performance.now());
    wasm.exports.paint(snake, SCREEN);
    const records = wasm.exports.listControls(snake);
    controls.show(wasm.readString(records));
    wasm.exports.release(records);
    notePlay(Boolean(wasm.exports.isPlaying(snake)));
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
 * @returns {() => void} lays everything out afresh
 */
function followWindow({ wasm, snake, update }, context) {
  function fit() {
    const { clientWidth, clientHeight } = document.body;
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
  new ResizeObserver(fit).observe(document.body); // a notch can move while the window stays
  context.canvas.addEventListener("contextrestored", fit);
  followRatio();
  return fit;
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
    noteCopy(state) {
      const { wasm, snake, update } = current();
      wasm.exports.noteCopy(snake, state);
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
  if (!screen) throw new Error("this browser cannot draw on a canvas");

  const wasm = new Wasm();
  const font = loadFont();
  const bytes = await fetchModule();
  await Promise.race([font, new Promise((giveUp) => setTimeout(giveUp, FONT_WAIT_MILLISECONDS))]);
  await wasm.load(bytes, {
    canvas: canvasImports(wasm, [screen]),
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
  const controls = new Controls(element("controls"), canvas);
  /** @type {Game} */
  const game = { wasm, snake, update: makeUpdate(wasm, snake, controls) };

  followMotionPreference(game);
  font.then(followWindow(game, screen));
  listenToKeys(game);
  listenToPointer(game, canvas, element("stage"), controls);
  controls.listen(game, element("stage"));
  listenToAttention(game);
  listenToChallenges(game);
  listenToGamepads(game);
  listenToFiles(repliesTo(() => game));
  controls.takeFocus();
  keepForOffline();
}
