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

/** Runs a test in a fresh profile. No tab may log an error or ask another site for anything. */
export function tabTest(name, options, run) {
  test(name, async () => {
    const context = await site.browser.newContext({
      viewport: { width: 900, height: 700 },
      ...options,
    });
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

/** A link on which a snake that nobody steers eats before it crashes. */
export function scoringQuery() {
  const lines = native(
    "simulate",
    "--width=6",
    "--height=12",
    "--speed=12",
    "--seed=1",
    "--games=50",
  );
  const results = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return `width=6&height=12&speed=12&seed=${results.find((result) => result.eaten > 0).seed}`;
}
