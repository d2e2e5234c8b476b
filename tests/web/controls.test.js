// The real elements over the canvas, as a screen reader and the Tab key use them.

import assert from "node:assert/strict";

import axe from "axe-core";

import { until } from "./browser.js";
import { ENDLESS, PHONE, scoringQuery, tabTest } from "./tab_test.js";

const named = (tab, name, role = "button") =>
  tab.page.getByRole(role, { name, exact: typeof name === "string" }).last();
/** A screen reader's press is a click with no pointer. */
async function readerPresses(tab, ...names) {
  for (const name of names) {
    await named(tab, name)
      .or(named(tab, name, "tab"))
      .evaluate((it) => it.click());
  }
}
const valueOf = (tab, name) => named(tab, name, "slider").getAttribute("aria-valuetext");

async function assertInView(locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
}

tabTest("axe finds no violation on any screen", { reducedMotion: "reduce" }, async (tab) => {
  /** Presses each in turn, and checks the screen that it leads to. */
  async function check(...names) {
    for (const name of names) {
      if (name) await readerPresses(tab, name);
      const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html));
      assert.deepEqual(found, [], `after ${name}`);
      assert.ok(passes.length > 0);
    }
  }
  const back = () => tab.press("Escape");
  await tab.page.addInitScript(axe.source);
  await tab.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await tab.open(`${scoringQuery()}&colour=red`);
  await check("");
  await tab.playToTheEnd();
  await check("", "Watch, race or share", "Copy a challenge");
  await back();
  await readerPresses(tab, "Watch the replay");
  await check("One move on");
  await tab.press("End");
  await readerPresses(tab, "Resume");
  await tab.waitForDialog();
  await check("", "Race its ghost", "Menu", "Scores and saves", "Best scores");
  await back();
  await check("Calendar of medals");
  await back();
  await check("Unfinished games");
  await back();
  await back();
  await check("Help");
  await back();
  await check("Options", "Game", "Look", "Sound", "Keys", "Two players", /^Up, player 1/);
  await tab.open(ENDLESS);
  await check("Start", "Pause");
  await tab.press("KeyG");
  await check("", /^The journey/, /^1\. /, "More games", "A rival", "Easy");
  await tab.open("players=2&speed=24");
  await check("");
  await tab.playToTheEnd();
  await check("");
});

tabTest("a reader, a finger, the mouse and a key each press once", PHONE, async (tab) => {
  await tab.open("width=20");
  await readerPresses(tab, "Menu", "Options");
  const [slider, arrow] = [named(tab, "Width", "slider"), named(tab, "Width: next")];
  const element = await arrow.elementHandle();
  const presses = [
    () => readerPresses(tab, "Width: next"),
    () => tab.press("Enter"),
    () => tab.press("Space"),
    () => arrow.tap(),
    () => readerPresses(tab, "Width: next"),
    () => arrow.click(),
    () => slider.press("ArrowRight"),
    () => slider.press("Enter"),
  ];
  for (const [i, press] of presses.entries()) {
    await press();
    assert.equal(await valueOf(tab, "Width"), `${21 + i}`, `${press}`);
    if (i > 0) continue;
    assert.equal(await tab.announced(), "Width: 21.");
    assert.ok(await element.evaluate((it) => it === document.activeElement));
  }
  assert.ok(await element.evaluate((it) => it.isConnected));
});

tabTest("a tap does not go on to the control that takes its place", PHONE, async (tab) => {
  await tab.open(ENDLESS);
  await named(tab, "Start").tap();
  await tab.goesOn();
  await named(tab, "Pause").tap();
  await tab.waits(300);
  assert.equal(await tab.focused(), "Resume.");
});

tabTest("the focus goes both ways, and Tab leaves", {}, async (tab) => {
  await tab.open(ENDLESS);
  assert.equal(await tab.focused(), "Start.");
  await tab.press("Escape ArrowDown");
  assert.equal(await tab.focused(), "New game.");
  await named(tab, "Options").focus();
  await tab.press("ArrowRight");
  assert.equal(await tab.focused(), "Help.");
  await tab.press("Tab");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "BODY");

  await named(tab, "Back to the game").press("Shift+Tab");
  assert.equal(await tab.focused(), "Close.");
  await tab.photograph("focus-in-the-bar");
  await tab.press("Enter");
  assert.equal(await tab.focused(), "Start.");
  await tab.press("Enter");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "game");
});

tabTest("the picture scrolls to a control that is focused or scrolled to", PHONE, async (tab) => {
  await tab.open("");
  await tab.press("KeyG");
  const [first, last] = [named(tab, "Slow", "tab"), named(tab, "Best scores")];
  await last.focus();
  await assertInView(last);
  const atEnd = await tab.picture();
  await first.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
  await until(async () => (await tab.picture()) !== atEnd, "the picture to follow");
  await assertInView(first);
  await first.tap();
  assert.equal(await first.getAttribute("aria-selected"), "true");
});

tabTest("a reader keeps its place on the timeline", {}, async (tab) => {
  await tab.open("seed=1&speed=4");
  await tab.playToTheEnd();
  await readerPresses(tab, "Watch, race or share", "Watch the replay", "One move on");
  await tab.hears(/Replay paused/);
  assert.equal(await tab.focused(), "One move on.");
  await tab.press("Tab Home");
  assert.match(await tab.focused(), /^Timeline: 0:00 of/);
  await tab.press("ArrowRight");
  assert.match(await tab.focused(), /^Timeline: 0:0[1-5] of/);
});

tabTest("Home and End turn a slider to its ends", {}, async (tab) => {
  await tab.open("");
  await tab.choose("Menu", "Options", "Game");
  await tab.focus("Speed");
  await tab.press("End");
  assert.equal(await valueOf(tab, "Speed"), "24");
  await tab.press("Home");
  assert.equal(await valueOf(tab, "Speed"), "1");
});

tabTest("the same words twice running still change the live region", {}, async (tab) => {
  await tab.open("");
  await tab.choose("Menu", "Options");
  await tab.focus("Reset");
  const heard = await tab.listen();
  await tab.press("Enter Enter Enter");
  const resets = (await heard()).filter((words) => words.includes("is reset"));
  assert.equal(resets.length, 3);
  assert.ok(resets[0] !== resets[1] && resets[1] !== resets[2]);
});
