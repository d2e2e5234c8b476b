// One tab of Chromium, as the tests play and watch it.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { MAIN_BUTTON_PIXEL } from "./games.js";
import { SCREENSHOTS } from "./places.js";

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

  /** Presses Tab or Shift+Tab until the first item that is so named has the focus. */
  async focus(label) {
    const name = new RegExp(`^${label}($|[:,])`);
    const panel = this.page.locator("[role=dialog], [role=group]");
    const [buttons, tabs, sliders] = ["button", "tab", "slider"].map((role) =>
      panel.getByRole(role, { name }).and(this.page.locator("[tabindex='0']")),
    );
    const item = buttons.or(tabs).or(sliders).first();
    const keyToward = (it) =>
      it !== document.activeElement &&
      (it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab"
        : "Tab");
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

  /** Starts the game, and lets it end with nobody steering. */
  async playToTheEnd() {
    await this.press("Space");
    await this.waitForDialog();
  }

  /** Chooses Open a file from the menu or Scores and saves, and returns the file picker. */
  async openPicker() {
    const records = this.page.getByRole("button", { name: "Scores and saves" });
    if (await records.count()) await this.choose("Scores and saves");
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.choose("Open a file"),
    ]);
    return picker;
  }

  async pick(file) {
    await (await this.openPicker()).setFiles(file);
  }

  /** Chooses a button, and returns the download that it starts. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return download;
  }

  /** Call it before the page opens. Returns a function that counts the sounds since it loaded. */
  async countSounds() {
    await this.page.addInitScript(() => {
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = () => window.sounds++;
    });
    return () => this.page.evaluate(() => window.sounds);
  }

  picture = () => this.page.evaluate(() => document.querySelector("canvas").toDataURL());
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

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
    this.page.evaluate((colour) => {
      const canvas = document.querySelector("canvas");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(
        copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const at = pixels.findIndex((pixel, i) => pixel === colour && pixels[i + 24] === pixel);
      return [(at % canvas.width) / devicePixelRatio + 9, at / canvas.width / devicePixelRatio + 9];
    }, MAIN_BUTTON_PIXEL);
}
