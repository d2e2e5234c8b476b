// Serves the site from a folder of a local server, and opens it in the system's Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { SCREENSHOTS, SITE } from "./places.js";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A static host. `read` gives the file with a name, or nothing. */
export async function startServer(read = (name) => readFile(`${SITE}/${name}`), headers = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && (await read(name).catch(() => null));
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const chromiumPath = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

export async function startBrowser() {
  const server = await startServer();
  const executablePath = chromiumPath();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  return {
    browser,
    address: server.address,
    async stop() {
      await browser.close();
      server.stop();
    },
  };
}

/** The limit only keeps a failure from hanging. */
export async function until(condition, what) {
  for (const giveUp = Date.now() + 30000; !(await condition()); await sleep(20)) {
    assert.ok(Date.now() < giveUp, `gave up waiting for ${what}`);
  }
}

/** Runs in the page. */
function readPage() {
  const tell = (element) => {
    const { ariaLabel, textContent, ariaValueText } = element;
    const words = (ariaLabel ?? textContent) + (ariaValueText ? `: ${ariaValueText}` : "");
    return /[.!?]$/.test(words) ? words : `${words}.`;
  };
  const control = document.activeElement.closest("#controls [tabindex]");
  return {
    live: document.getElementById("announcer")?.textContent,
    focus: control ? tell(control) : "",
    panels: [...document.querySelectorAll("[role=dialog], [role=group]")].map((panel) =>
      [...panel.querySelectorAll("[role=heading], div:not([role])")].map(tell).join(" "),
    ),
  };
}

/** One tab, watched through its trace and as a screen reader finds it. */
export class Tab {
  trace = [];
  warnings = [];
  faults = [];

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(this.address)) this.faults.push(request.url());
    });
    page.on("console", (message) => {
      if (message.type() === "log") this.trace.push(JSON.parse(message.text()));
      else (message.type() === "error" ? this.faults : this.warnings).push(message.text());
    });
  }

  async open(query) {
    await this.page.goto(`${this.address}?trace&${query}`);
    await this.hears(/./);
  }

  headings = () =>
    this.trace.map((line) => line.heading).filter((heading, i, all) => heading !== all[i - 1]);
  announced = () => this.page.textContent("#announcer");
  focused = async () => (await this.page.evaluate(readPage)).focus;
  /** A line each for the live region, the control with the focus, and each panel's texts. */
  async said() {
    const { live, focus, panels } = await this.page.evaluate(readPage);
    return [live, focus, ...panels].filter(Boolean).join("\n");
  }
  hears(pattern) {
    const inAnyLine = new RegExp(pattern.source, `${pattern.flags.replace("m", "")}m`);
    return until(async () => inAnyLine.test(await this.said()), pattern);
  }
  reaches = (condition) => until(() => condition(this.trace.at(-1)), condition);
  photograph = (name) => this.page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Presses Tab until the first item that is so named has the focus, or Shift+Tab if it is behind. */
  async focus(label) {
    const name = new RegExp(`^${label}($|[:,])`);
    const panel = this.page.locator("[role=dialog], [role=group]");
    const [buttons, tabs, sliders] = ["button", "tab", "slider"].map((role) =>
      panel.getByRole(role, { name }).and(this.page.locator("[tabindex='0']")),
    );
    const item = buttons.or(tabs).or(sliders).first();
    const keyToward = (it) =>
      it !== document.activeElement &&
      (it.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab");
    const element = await item.elementHandle();
    for (let presses = 0, key; (key = await element.evaluate(keyToward)); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${label}`);
      await this.press(key);
    }
  }

  /** Moves the focus to each item in turn, and presses Enter there. */
  async choose(...labels) {
    for (const label of labels) {
      await this.focus(label);
      await this.press("Enter");
    }
  }

  async waitForDialog() {
    await this.page.getByRole("button", { name: /Play again|Watch again|Next round/ }).waitFor();
    await this.waits(800); // it ignores input at first
  }

  /** Lets time pass by the page's clock. */
  async waits(milliseconds) {
    const now = () => this.page.evaluate(() => performance.now());
    const end = (await now()) + milliseconds;
    await until(async () => (await now()) > end, "time to pass");
  }

  async start() {
    await this.press("Space");
    await this.reaches((line) => line.frame > 0);
  }

  /** Waits for half a second of play. */
  goesOn() {
    const { frame } = this.trace.at(-1);
    return this.reaches((line) => line.frame > frame + 12);
  }

  /** Returns the last line of the trace. */
  async pause() {
    await this.press("Space");
    await this.hears(/Paused/);
    return this.trace.at(-1);
  }

  /** Returns a function that gives all that the live region has said from now on. */
  async listen() {
    const heard = await this.page.locator("#announcer").evaluateHandle((announcer) => {
      const all = [];
      new MutationObserver(() => announcer.textContent && all.push(announcer.textContent)).observe(
        announcer,
        {
          childList: true,
        },
      );
      return all;
    });
    return () => heard.jsonValue();
  }

  countScores = () =>
    this.page.evaluate(() => localStorage["snake/scores.txt"].match(/\.replay/g).length);

  /** Sends one touch event, with a point for each finger that is down after it. */
  async fingers(type, ...points) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Draws one unbroken stroke through the points; a single point is a tap. */
  async touch(first, ...rest) {
    await this.fingers("touchStart", first);
    for (const point of rest) await this.fingers("touchMove", point);
    await this.fingers("touchEnd");
  }

  /** Just inside the top left of the garden theme's main button, in CSS pixels. */
  mainButton = () =>
    this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(
        copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const at = pixels.findIndex((pixel, i) => pixel === 0xffc95727 && pixels[i + 24] === pixel);
      return [(at % canvas.width) / devicePixelRatio + 9, at / canvas.width / devicePixelRatio + 9];
    });
}
