// What the tests of the page share. Importing it gives a test file its browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import { Tab, startBrowser } from "./browser.js";
import { SNAKE } from "./places.js";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** A link on which a snake that nobody steers goes round for a long time. */
export const ENDLESS = "seed=1&speed=4&walls=wrap";
export const native = (...command) => execFileSync(SNAKE, command, { encoding: "utf8" });

let site;
before(async () => (site = await startBrowser()));
after(() => site.stop());

/** A stall pauses the game, so this takes a busy machine's stalls off the page's clock. */
function hideStalls() {
  const [realNow, request] = [performance.now.bind(performance), requestAnimationFrame];
  let [last, hidden, requests] = [realNow(), 0, 0];
  performance.now = () => {
    const now = realNow();
    hidden += requests > 0 ? Math.max(0, now - last - 100) : 0;
    last = now;
    return now - hidden;
  };
  window.requestAnimationFrame = (draw) => {
    requests++;
    return request((time) => {
      draw(time);
      requests--;
    });
  };
}

/** Runs a test in a fresh profile. No tab may log an error or ask another site for anything. */
export function tabTest(name, options, run) {
  test(name, async () => {
    const context = await site.browser.newContext({
      viewport: { width: 900, height: 700 },
      ...options,
    });
    await context.addInitScript(hideStalls);
    const tabs = [];
    const newTab = async () => tabs[tabs.push(new Tab(await context.newPage(), site.address)) - 1];
    try {
      await run(await newTab(), newTab);
      assert.deepEqual(
        tabs.flatMap((tab) => tab.faults),
        [],
      );
    } finally {
      await context.close();
    }
  });
}

/** A link with these rules on which a snake that nobody steers eats soon, `meals` times. */
export function scoringQuery(rules = "walls=solid", meals = 1) {
  const query = `width=6&height=12&speed=12&${rules}`;
  const flags = query.split("&").map((rule) => `--${rule}`);
  const results = native("simulate", ...flags, "--seed=1", "--games=200", "--frames=120")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return `${query}&seed=${results.find((result) => result.eaten >= meals).seed}`;
}
