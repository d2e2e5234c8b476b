// A choice is remembered as it was made.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { BRIEF, ENDLESS, tabTest } from "./tab_test.js";

tabTest("mute outlasts a reload", {}, async (tab) => {
  const countSounds = await tab.countSounds();
  await tab.open(BRIEF);
  await tab.press("KeyM");
  await tab.page.reload();
  await tab.hears(/./);
  await tab.playToTheEnd();
  assert.equal(await countSounds(), 0);
  await tab.press("KeyM KeyR Space");
  await until(async () => (await countSounds()) > 0, "a sound");
});

tabTest("a board that a link began is saved as it was shown", {}, async (tab) => {
  await tab.open("size=large");
  await tab.choose("Menu", "Options");
  await tab.focus("Width");
  await tab.press("ArrowRight");
  await tab.hears(/^Width: 41/);
  await tab.open("");
  assert.deepEqual(tab.trace.at(-1).head, [20, 27]);
});

tabTest("of two tabs that bind one key, the later has its way", {}, async (first, newTab) => {
  const second = await newTab();
  for (const tab of [first, second]) await tab.open(ENDLESS);
  for (const [tab, way] of [
    [first, "Left"],
    [second, "Right"],
  ]) {
    await tab.page.bringToFront();
    await tab.choose("Menu", "Options", "Keys", way);
    await tab.press("KeyT");
    await tab.hears(new RegExp(`^${way}, key 1: T`));
  }
  await first.page.bringToFront();
  await first.open(ENDLESS);
  await first.press("KeyT");
  await first.reaches((line) => line.heading === "right");
  assert.deepEqual(first.warnings, []);
});

tabTest("R repeats a link's seed, and New game leaves it", {}, async (tab) => {
  await tab.open(`${ENDLESS}&width=200&height=200`);
  const [seeded] = tab.trace;
  await tab.start();
  await tab.press("KeyR");
  await tab.reaches((line) => line.frame === 0);
  assert.deepEqual(tab.trace.at(-1), seeded);
  await tab.choose("Menu", "New game");
  await tab.reaches((line) => String(line.flies) !== String(seeded.flies));
});

tabTest(
  "standard motion, once chosen, outlasts a reload",
  { reducedMotion: "reduce" },
  async (tab) => {
    async function findMotion() {
      await tab.choose("Menu", "Options", "Look");
      await tab.focus("Motion");
    }
    await tab.open("");
    await findMotion();
    await tab.hears(/^Motion: reduced/i);
    await tab.press("ArrowRight");
    await tab.hears(/^Motion: standard/i);
    await tab.page.reload();
    await tab.hears(/Catch the flies/);
    await findMotion();
    assert.match(await tab.focused(), /^Motion: standard/i);
  },
);
