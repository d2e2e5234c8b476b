// What the browser's storage keeps, and what the player is told when it cannot.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { scoringQuery, tabTest } from "./tab_test.js";

function blockStorage() {
  const usual = Object.getOwnPropertyDescriptor(window, "localStorage");
  window.mendStorage = () => Object.defineProperty(window, "localStorage", usual);
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

function fillStorage() {
  window.mendStorage = () => localStorage.removeItem("filler");
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

for (const [cause, sabotage] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  tabTest(`with storage ${cause} each score says so, and is saved later`, {}, async (tab) => {
    await tab.page.addInitScript(sabotage);
    await tab.open(scoringQuery());
    await tab.playToTheEnd();
    assert.match(await tab.said(), new RegExp(`storage is ${cause}.*A new record.*not saved`));
    await tab.photograph(`storage-${cause}`);
    await tab.press("Enter Space");
    await tab.hears(/A tie with your record.*not saved/);
    assert.equal(tab.warnings.filter((warning) => warning.includes("storage")).length, 1);

    await tab.page.evaluate(() => void window.mendStorage());
    await until(async () => !/not saved/.test(await tab.said()), "the score to be saved");
    assert.equal(await tab.countScores(), 2);
  });
}
