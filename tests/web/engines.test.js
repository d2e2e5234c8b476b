// The site and snake.html in Firefox and WebKit. The other files use Chromium.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { startServer, until } from "./browser.js";
import { Programs, startFirefox, startWebKit } from "./engines.js";
import {
  COURSE_PAGE,
  ENDLESS,
  MAIN_BUTTON_PIXEL,
  hideStalls,
  nativeLines,
  scoringQuery,
} from "./games.js";
import { ONE_FILE, SCREENSHOTS } from "./places.js";

const [SPACE, LEFT] = ["\ue00d", "\ue012"];

/** A page that is driven by WebDriver's commands. */
class DrivenTab {
  constructor(send, address) {
    Object.assign(this, { send, address });
  }

  run = (script, ...args) =>
    this.send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  said = () => this.run(() => document.getElementById("controls")?.textContent ?? "");
  hears = (pattern) => until(async () => pattern.test(await this.said()), pattern);
  lastLine = () => this.run(() => window.lastLine);

  async watch() {
    await this.hears(/./);
    await this.run(hideStalls);
    await this.run(() => void (console.log = (line) => (window.lastLine = JSON.parse(line))));
  }

  async open(query) {
    await this.send("Navigate", { url: `${this.address}?trace&${query}` });
    await this.watch();
  }

  /** As a player does. Firefox's own command for it would go round the service worker. */
  async reload() {
    await this.run(() => void (window.isOld = setTimeout(() => location.reload())));
    await until(() => this.run(() => !window.isOld).catch(() => false), "the new page");
    await this.watch();
  }

  async waitUntilKept() {
    await this.run(() => void navigator.serviceWorker.ready.then(() => (window.isKept = true)));
    await until(() => this.run(() => window.isKept), "the service worker");
  }

  press(value) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  click(x, y) {
    const actions = [
      { type: "pointerMove", x, y },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    return this.send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async pick(path) {
    const [id] = Object.values(await this.run(() => document.getElementById("picker")));
    await this.send("ElementSendKeys", { id, text: path });
  }

  async photograph(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(`${SCREENSHOTS}/${name}.png`, await this.send("TakeScreenshot"), "base64");
  }
}

function showsPixel(pixel) {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(pixel);
}

async function playAndWatch(tab, file) {
  await tab.open(scoringQuery());
  await tab.press(SPACE);
  await tab.hears(/You ran into the wall.*Play again/s);
  await until(() => tab.run(showsPixel, MAIN_BUTTON_PIXEL), "the dialog's picture");
  const ending = await tab.lastLine();
  writeFileSync(file, await tab.run(() => localStorage["snake/replays/last.replay"]));
  assert.deepEqual(ending, nativeLines("verify", file, "--trace=-").at(-1));
  assert.ok(ending.score > 0);

  await tab.reload();
  assert.match(await tab.run(() => localStorage["snake/scores.txt"]), /\.replay/);
  await tab.pick(file);
  await tab.hears(new RegExp(`The snake ran into the wall.*Score ${ending.score}`, "s"));
}

async function reloadMidway(tab) {
  await tab.open(ENDLESS);
  await tab.press(LEFT);
  await until(async () => (await tab.lastLine())?.heading === "left", "a turn");
  await tab.press(SPACE);
  await tab.hears(/Paused/);
  const { frame } = await tab.lastLine();
  await tab.reload();
  await tab.hears(/Paused/);
  await tab.run(() => void (console.log = (line) => (window.lastLine ??= JSON.parse(line))));
  await tab.press(SPACE);
  await until(tab.lastLine, "the game to go on");
  const next = await tab.lastLine();
  assert.deepEqual([next.frame, next.heading], [frame + 1, "left"]);
}

async function playInFrame(tab, folder) {
  copyFileSync(ONE_FILE, `${folder}/snake.html`);
  writeFileSync(`${folder}/course.html`, COURSE_PAGE);
  await tab.send("Navigate", { url: `file://${folder}/course.html` });
  await tab.send("SwitchToFrame", { id: 0 });
  await tab.watch();
  await tab.hears(/Daisy Lawn/);
  await tab.click(360, 300);
  await tab.press(LEFT);
  await until(async () => (await tab.lastLine())?.heading === "left", "a turn");
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(
    `${name} plays a game, a replay file and, offline, a reload and snake.html`,
    { timeout: 200000 },
    async (context) => {
      const programs = new Programs(mkdtempSync(`${tmpdir()}/snake-${name}-`));
      const server = await startServer();
      context.after(async () => {
        server.stop();
        await programs.stop();
        rmSync(programs.home, { recursive: true, maxRetries: 10 });
      });
      try {
        const tab = new DrivenTab(await start(programs), server.address);
        await playAndWatch(tab, `${programs.home}/game.replay`);
        await tab.photograph(name.toLowerCase());
        await tab.waitUntilKept();
        server.stop();
        await reloadMidway(tab);

        tab.address = ONE_FILE.href;
        await playAndWatch(tab, `${programs.home}/game.replay`);
        await tab.photograph(`${name.toLowerCase()}-one-file`);
        await playInFrame(tab, programs.home);
      } catch (error) {
        context.diagnostic(programs.output.slice(-2000));
        throw error;
      }
    },
  );
}
