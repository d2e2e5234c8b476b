// A game stays what it is, and each tab goes by what is stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { until } from "./browser.js";
import { CLIPBOARD, ENDLESS, challenge, scoringQuery, tabTest } from "./tab_test.js";

/** Every page of a headless browser has the focus, so the page is told that it has come back. */
async function returnTo(tab) {
  await tab.page.bringToFront();
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
}

async function reload(tab) {
  await tab.page.bringToFront();
  await tab.page.reload();
  await tab.hears(/./);
}

const WAYS_BACK = {
  "the focus": returnTo,
  "a key": (tab) => tab.press("Space"),
  "a reload": reload,
};

tabTest("a link with the seed of a paused game is the challenge", {}, async (first, newTab) => {
  const { code, greeting } = challenge("--seed=1", "--speed=4", "--walls=wrap");
  await first.open(ENDLESS);
  await first.start();
  const paused = await first.pause();
  const second = await newTab();
  await second.open(`#${code}`);
  await second.hears(greeting);
  assert.equal(second.trace.at(-1).frame, 0);
  const third = await newTab();
  await third.open("");
  assert.deepEqual(third.trace, [paused]);
});

tabTest("each tab's race keeps its ghost through a reload", CLIPBOARD, async (first, newTab) => {
  const low = challenge("--seed=3", "--speed=6", "--frames=240");
  const high = challenge("--seed=3", "--speed=6", "--frames=960");
  assert.ok(high.score > low.score);
  await first.open(`#${low.code}`);
  await first.start();
  await first.pause();
  await first.page.evaluate((code) => navigator.clipboard.writeText(code), high.code);
  await first.press("Control+KeyV");
  await first.hears(high.greeting);
  const second = await newTab();
  await second.open(`#${low.code}`);
  await reload(first);
  await first.hears(high.greeting);
  for (const tab of [first, second]) {
    await tab.page.bringToFront();
    await tab.start();
    await tab.pause();
  }
  for (const [tab, ghost] of [
    [first, high],
    [second, low],
  ]) {
    await reload(tab);
    await tab.playToTheEnd();
    await tab.hears(new RegExp(`Your friend won by ${ghost.score - tab.trace.at(-1).score}\\b`));
  }
});

tabTest("a match keeps its standing and its result through a reload", {}, async (tab) => {
  await tab.open("players=2&seed=1&speed=24&size=small");
  for (const wins of [1, 2, 3]) {
    const standing = new RegExp(`Score 0 – ${wins}`);
    await tab.press("Space KeyA");
    await tab.hears(standing);
    await reload(tab);
    await tab.hears(standing);
    await tab.waits(800); // the dialog ignores input at first
  }
  await tab.hears(/Player 2 wins the match/);
});

for (const [way, comeBack] of Object.entries(WAYS_BACK)) {
  tabTest(`after ${way}, a tab catches up with another`, {}, async (first, newTab) => {
    await first.open(ENDLESS);
    await first.start();
    await first.pause();
    const second = await newTab();
    await second.open("");
    await second.press("Space");
    await second.goesOn();
    const further = await second.pause();
    await second.page.close();
    await comeBack(first);
    await first.hears(/went further/);
    assert.deepEqual(first.trace.at(-1), further);
  });

  tabTest(`after ${way}, a game that another tab ended stays ended`, {}, async (first, newTab) => {
    await first.open("seed=1&speed=2&size=small");
    await first.start();
    await first.pause();
    const second = await newTab();
    await second.open("");
    await second.playToTheEnd();
    await second.page.close();
    await comeBack(first);
    await first.hears(/has ended somewhere else/);
    assert.equal(first.trace.at(-1).frame, 0);
  });
}

tabTest("export and Reset go by what another tab has saved", {}, async (first, newTab) => {
  const settings = () => first.page.evaluate(() => localStorage["snake/settings.ini"] ?? "");
  await first.open("");
  await first.choose("Menu", "Scores and saves");
  const second = await newTab();
  await second.open("");
  await second.choose("Menu", "Options", "Game");
  await second.focus("Speed");
  await second.press("ArrowRight");
  await until(async () => /speed = 9/.test(await settings()), "the speed to be stored");
  await first.page.bringToFront();
  const download = await first.download("Save my records");
  assert.match(readFileSync(await download.path(), "utf8"), /speed = 9/);
  await first.choose("Back", "Options", "Game", "Reset");
  await first.hears(/is reset/);
  assert.equal(await settings(), "");
});

tabTest("the same score in a second tab is a tie", {}, async (first, newTab) => {
  const second = await newTab();
  for (const tab of [first, second]) await tab.open(scoringQuery());
  await first.page.bringToFront();
  await first.playToTheEnd();
  assert.match(await first.said(), /A new record/);
  await second.page.bringToFront();
  await second.playToTheEnd();
  assert.match(await second.said(), /A tie with your record/);
  assert.doesNotMatch(await second.said(), /A new record/);
});
