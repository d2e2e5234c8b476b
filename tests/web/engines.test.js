// A whole game, a reload and a replay file in Firefox and WebKit. The other files use Chromium.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { startServer, until } from "./browser.js";
import { Programs, startFirefox, startWebKit } from "./engines.js";
import { ENDLESS, hideStalls, native, scoringQuery } from "./games.js";
import { SCREENSHOTS } from "./places.js";

const [SPACE, LEFT] = ["\ue00d", "\ue012"];

class Window {
  constructor(send, address) {
    Object.assign(this, { send, address });
  }

  run = (script) => this.send("ExecuteScript", { script: `return (${script})()`, args: [] });
  said = () => this.run(() => document.getElementById("controls")?.textContent ?? "");
  hears = (pattern) => until(async () => pattern.test(await this.said()), pattern);
  lastLine = () => this.run(() => window.lastLine);

  async #watch() {
    await this.hears(/./);
    await this.run(hideStalls);
    await this.run(() => void (console.log = (line) => (window.lastLine = JSON.parse(line))));
  }

  async open(query) {
    await this.send("Navigate", { url: `${this.address}?trace&${query}` });
    await this.#watch();
  }

  /** As a player does. Firefox's own command for it would go round the service worker. */
  async reload() {
    await this.run(() => void (window.isOld = setTimeout(() => location.reload())));
    await until(() => this.run(() => !window.isOld).catch(() => false), "the new page");
    await this.#watch();
  }

  async waitUntilKept() {
    await this.run(() => void navigator.serviceWorker.ready.then(() => (window.isKept = true)));
    await until(() => this.run(() => window.isKept), "the service worker");
  }

  press(value) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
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

function showsMainButton() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xffc95727);
}

async function playAndWatch(window, file) {
  await window.open(scoringQuery());
  await window.press(SPACE);
  await window.hears(/You ran into the wall.*Play again/s);
  await until(() => window.run(showsMainButton), "the dialog's picture");
  const ending = await window.lastLine();
  writeFileSync(file, await window.run(() => localStorage["snake/replays/last.replay"]));
  const verified = native("verify", file, "--trace=-").trim().split("\n");
  assert.deepEqual(ending, JSON.parse(verified.at(-1)));
  assert.ok(ending.score > 0);

  await window.reload();
  assert.match(await window.run(() => localStorage["snake/scores.txt"]), /\.replay/);
  await window.pick(file);
  await window.hears(new RegExp(`The snake ran into the wall.*Score ${ending.score}`, "s"));
}

async function reloadMidway(window) {
  await window.open(ENDLESS);
  await window.press(LEFT);
  await until(async () => (await window.lastLine())?.heading === "left", "a turn");
  await window.press(SPACE);
  await window.hears(/Paused/);
  const { frame } = await window.lastLine();
  await window.reload();
  await window.hears(/Paused/);
  await window.run(() => void (console.log = (line) => (window.lastLine ??= JSON.parse(line))));
  await window.press(SPACE);
  await until(window.lastLine, "the game to go on");
  const next = await window.lastLine();
  assert.deepEqual([next.frame, next.heading], [frame + 1, "left"]);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(
    `${name} plays a game, a replay file and, offline, a reload`,
    { timeout: 100000 },
    async (context) => {
      const programs = new Programs(mkdtempSync(`${tmpdir()}/snake-${name}-`));
      const server = await startServer();
      context.after(async () => {
        server.stop();
        await programs.stop();
        rmSync(programs.home, { recursive: true, maxRetries: 10 });
      });
      try {
        const window = new Window(await start(programs), server.address);
        await playAndWatch(window, `${programs.home}/game.replay`);
        await window.photograph(name.toLowerCase());
        await window.waitUntilKept();
        server.stop();
        await reloadMidway(window);
      } catch (error) {
        context.diagnostic(programs.output.slice(-2000));
        throw error;
      }
    },
  );
}
