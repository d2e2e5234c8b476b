// What the tests of the page share. Importing it gives a test file its browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startBrowser } from "./browser.js";
import { hideStalls } from "./games.js";
import { Tab } from "./tab.js";

export { BRIEF, ENDLESS, bothHead, challenge, native, nativeLines, scoringQuery } from "./games.js";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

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
