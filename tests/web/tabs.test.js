// A reload, a link or another tab costs no game.

import assert from "node:assert/strict";

import { ENDLESS, scoringQuery, tabTest } from "./tab_test.js";

/** Plays until the snake has eaten, pauses, and returns the last line of the trace. */
async function eatAndPause(tab) {
  await tab.press("Space");
  await tab.reaches((line) => line.eaten > 0);
  return tab.pause();
}

async function assertReloadReturnsTo(tab, line) {
  tab.trace.length = 0;
  await tab.page.reload();
  await tab.hears(/Paused/);
  assert.deepEqual(tab.trace, [line]);
}

tabTest("a reload midway resumes, and settings last", {}, async (tab) => {
  await tab.open("seed=3&speed=1");
  await tab.choose("Menu", "Options", "Look");
  await tab.focus("Theme");
  await tab.press("ArrowRight");
  await tab.hears(/^Theme: Classic/);
  await tab.press("Escape Escape Space");
  await tab.reaches((line) => line.frame > 30);
  await tab.page.reload();
  await tab.hears(/Paused/);
  assert.ok(tab.trace.at(-1).frame > 30);
  assert.equal(
    await tab.page.evaluate(() => localStorage["snake/settings.ini"]),
    "theme = classic\n",
  );
});

tabTest("two tabs keep both their scores", {}, async (first, newTab) => {
  const tabs = [first, await newTab()];
  for (const tab of tabs) await tab.open(scoringQuery());
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.playToTheEnd();
  }
  assert.equal(await first.countScores(), 2);
});

tabTest("a reload returns to its own tab's game", {}, async (first, newTab) => {
  await first.open(scoringQuery("walls=wrap"));
  const paused = await eatAndPause(first);
  const second = await newTab();
  await second.open(scoringQuery());
  await second.playToTheEnd();
  await first.page.bringToFront();
  await assertReloadReturnsTo(first, paused);
  assert.equal(await first.countScores(), 2);
});

tabTest("one game resumed in two tabs has one row", {}, async (first, newTab) => {
  await first.open(scoringQuery("walls=wrap", 3));
  const paused = await eatAndPause(first);
  const second = await newTab();
  await second.open("");
  assert.deepEqual(second.trace, [paused]);
  await second.press("ArrowUp");
  await second.reaches((line) => line.eaten > paused.eaten);
  await second.pause();
  await first.page.bringToFront();
  await first.press("ArrowUp");
  await first.reaches((line) => line.eaten > paused.eaten);
  assert.equal(await first.countScores(), 1);
});

tabTest("after a friend's link, both games are there", {}, async (tab) => {
  await tab.open(scoringQuery("walls=wrap"));
  const own = await eatAndPause(tab);
  await tab.open(scoringQuery("walls=wrap&initial-length=4"));
  const friends = await eatAndPause(tab);
  assert.notDeepEqual(friends, own);
  await tab.page.goBack();
  await tab.hears(/Paused/);
  assert.deepEqual(tab.trace.at(-1), own);
  await tab.choose("Menu", "Scores and saves", "Unfinished games", `Score ${friends.score}`);
  await tab.hears(/Paused/);
  assert.deepEqual(tab.trace.at(-1), friends);
});

tabTest("a reload keeps rules that are no longer the link's", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.choose("Menu", "Options", "Game");
  await tab.focus("Speed");
  await tab.press("ArrowRight Escape Escape");
  await tab.start();
  await assertReloadReturnsTo(tab, await tab.pause());
});

tabTest("a reload keeps the daily game past midnight", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    const now = sessionStorage.now ?? "2030-01-01T23:59Z";
    window.Date = class extends Date {
      constructor(time = now) {
        super(time);
      }
    };
  });
  await tab.open("daily");
  await tab.start();
  const paused = await tab.pause();
  await tab.page.evaluate(() => (sessionStorage.now = "2030-01-02T00:01Z"));
  await assertReloadReturnsTo(tab, paused);
});
