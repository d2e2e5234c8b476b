// What the browser's storage keeps, and what the player is told when it cannot.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { PHONE, scoringQuery, tabTest } from "./tab_test.js";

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

tabTest(
  "in full storage a replay gives way to a score, and the player is told",
  {},
  async (tab) => {
    await tab.open(scoringQuery());
    await tab.playToTheEnd();
    const [replay] = await tab.page.evaluate(() =>
      Object.entries(localStorage)
        .find(([key]) => /replays\/\d/.test(key))
        .slice(1),
    );
    assert.match(replay, /^Snk1\w+$/);
    await tab.page.evaluate(() => {
      const row = "1 2020-01-01 old.replay speed=1\nend";
      localStorage["snake/scores.txt"] = localStorage["snake/scores.txt"].replace(/^end/m, row);
      localStorage["snake/replays/old.replay"] = "x".repeat(3000);
    });
    await tab.page.evaluate(fillStorage);
    await tab.press("Enter");
    await tab.playToTheEnd();
    await tab.hears(/the replays of your lowest best scores are making way/);
    await tab.photograph("storage-makes-room");
    assert.doesNotMatch(await tab.said(), /not saved/);
    assert.equal(await tab.countScores(), 3);
    assert.equal(
      await tab.page.evaluate(() => localStorage["snake/replays/old.replay"]),
      undefined,
    );
    await tab.press("Escape");
    await tab.choose("Scores and saves", "Best scores", "#2 +\\d+");
    await tab.hears(/Watch again/);
  },
);

tabTest("a turned phone has the same best", PHONE, async (tab) => {
  await tab.page.addInitScript(() => {
    localStorage["snake/scores.txt"] =
      "snake scores 1\n5 2026-01-01 old.replay width=24 height=18\nend\n";
  });
  await tab.open("");
  assert.ok(tab.trace.at(-1).head[1] > 18, "the board is upright");
  await tab.page.getByText("Best 5").first().waitFor({ state: "attached" });
});

tabTest("an unsaved score still says so in the next game, until there is room", {}, async (tab) => {
  await tab.open(scoringQuery());
  await tab.page.evaluate(fillStorage);
  await tab.playToTheEnd();
  await tab.press("Enter Escape");
  await tab.choose("Scores and saves", "Best scores");
  await tab.focus("#1 +\\d+");
  assert.match(await tab.focused(), /Not saved yet/);
  await tab.photograph("unsaved-scores");
  await tab.press("Escape Escape");
  await tab.choose("More games");
  await tab.hears(/Your latest results are not saved yet/);
  await tab.photograph("unsaved-games");
  await tab.page.evaluate(() => void window.mendStorage());
  await until(async () => {
    await tab.press("Tab");
    return !/not saved/.test(await tab.said());
  }, "the score to be saved");
  assert.equal(await tab.countScores(), 1);
});
