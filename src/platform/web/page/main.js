// The browser's host: joins the WebAssembly module to the page and runs its loop.

import { followPlay, keepForOffline } from "./app.js";
import { fetchAsset } from "./assets.js";
import { canvasImports, loadFont } from "./canvas.js";
import { Controls } from "./controls.js";
import { followMotionPreference, followWindow, hasTouchScreen } from "./display.js";
import { listenToFiles } from "./files.js";
import { listenToGamepads } from "./gamepads.js";
import { followBack } from "./history.js";
import {
  dropUsedCode,
  listenToAttention,
  listenToChallenges,
  listenToKeys,
  listenToPointer,
} from "./input.js";
import { KeyLabels } from "./key_labels.js";
import { Languages } from "./languages.js";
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

// If the font takes longer than this, the game starts in another font and switches later.
const FONT_WAIT_MILLISECONDS = 1000;
// If the catalogue takes longer than this, the game starts in English and switches later.
const LANGUAGE_WAIT_MILLISECONDS = 3000;
// The service worker downloads the site again, which must not hold up the first frame.
const OFFLINE_WAIT_MILLISECONDS = 500;
// A tick that is due sooner than this is meant for the display's next refresh.
const NO_WAIT_MILLISECONDS = 0.01;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

/**
 * Makes the function that ticks and paints. It sleeps until the next tick is due, since an animation
 * frame costs the browser work even if nothing is drawn in it.
 * @param {Wasm} wasm
 * @param {number} snake
 * @param {Controls} controls
 */
function makeUpdate(wasm, snake, controls) {
  let request = 0;
  let timer = 0;
  const notePlay = followPlay();
  const matchHistory = followBack(
    () => wasm.exports.backSteps(snake),
    () => {
      wasm.exports.goBack(snake);
      update();
    },
  );
  /** @param {number} milliseconds */
  function wakeAfter(milliseconds) {
    clearTimeout(timer);
    cancelAnimationFrame(request);
    if (milliseconds < NO_WAIT_MILLISECONDS) request = requestAnimationFrame(update);
    else if (milliseconds < Infinity) timer = setTimeout(update, Math.ceil(milliseconds));
  }
  function update() {
    wakeAfter(wasm.exports.tick(snake, performance.now()));
    wasm.exports.paint(snake);
    const records = wasm.exports.listControls(snake);
    controls.show(wasm.readString(records));
    wasm.exports.release(records);
    notePlay(Boolean(wasm.exports.isPlaying(snake)));
    matchHistory();
  }
  return update;
}

/**
 * @param {() => Game} current returns the game, which does not exist yet when this is called
 * @returns {Replies}
 */
function repliesTo(current) {
  return {
    refresh: () => current().update(),
    notify(notice, first, second = "") {
      const { wasm, snake, update } = current();
      wasm.lend([first, second], (firstAt, secondAt) =>
        wasm.exports.notify(snake, notice, firstAt, secondAt),
      );
      update();
    },
    noteCopy(state) {
      const { wasm, snake, update } = current();
      wasm.exports.noteCopy(snake, state);
      update();
    },
    openFiles(files) {
      const { wasm, snake, update } = current();
      for (const { name, bytes } of files) {
        wasm.lend([name, bytes], (nameAt, bytesAt) =>
          wasm.exports.openFile(snake, nameAt, bytesAt, bytes.length),
        );
      }
      update();
    },
  };
}

export async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  // With these options, Chromium does not copy the canvas and update the page for every frame.
  const context = canvas.getContext("2d", { alpha: false, desynchronized: true });
  if (!context) throw new Error("this browser cannot draw on a canvas");

  const wasm = new Wasm();
  const replies = repliesTo(() => game);
  const languages = new Languages();
  const keyLabels = new KeyLabels();
  const labelled = keyLabels.learn();
  const font = loadFont();
  await wasm.load((await fetchAsset("snake.wasm")).body, {
    canvas: canvasImports(wasm, context),
    storage: storageImports(wasm),
    languages: languages.imports(wasm),
    sound: soundImports(wasm),
    services: serviceImports(wasm, element("announcer"), replies, keyLabels),
  });
  const isFontLate = await Promise.race([
    font.then(() => false),
    new Promise((giveUp) => setTimeout(giveUp, FONT_WAIT_MILLISECONDS, true)),
  ]);
  const snake = wasm.startGame(new URL(location.href), hasTouchScreen(), isReload());
  dropUsedCode();
  await Promise.race([
    languages.loading,
    new Promise((giveUp) => setTimeout(giveUp, LANGUAGE_WAIT_MILLISECONDS)),
  ]);
  const controls = new Controls(element("controls"), canvas);
  /** @type {Game} */
  const game = { wasm, snake, update: makeUpdate(wasm, snake, controls) };

  element("stage").hidden = false;
  followMotionPreference(game);
  const layOutAfresh = followWindow(game, context);
  if (isFontLate) font.then(layOutAfresh);
  labelled.then(game.update);
  listenToKeys(game);
  listenToPointer(game, canvas, element("stage"), controls);
  controls.listen(game, element("stage"));
  listenToAttention(game);
  listenToChallenges(game);
  listenToGamepads(game);
  listenToFiles(replies);
  languages.reportTo(replies);
  controls.followFocus();
  if (!IS_ONE_FILE) setTimeout(keepForOffline, OFFLINE_WAIT_MILLISECONDS);
}
