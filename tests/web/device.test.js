// What the page does with a phone's notch, screen, storage and sound, and with a slow font.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { BRIEF, ENDLESS, PHONE, tabTest } from "./tab_test.js";

tabTest("the game keeps clear of a notch, and taps follow it", PHONE, async (tab) => {
  await tab.open(BRIEF);
  const session = await tab.page.context().newCDPSession(tab.page);
  const insets = { top: 90, left: 30, right: 10, bottom: 20 };
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const box = () => tab.page.locator("canvas").boundingBox();
  await until(async () => (await box()).width < 360, "the canvas to shrink");
  assert.deepEqual(await box(), { x: 30, y: 90, width: 320, height: 530 });
  await tab.playToTheEnd();
  await tab.photograph("notch");
  const [x, y] = await tab.mainButton();
  await tab.touch([x + insets.left, y + insets.top]);
  await tab.hears(/Catch the flies/);
});

tabTest("the screen stays on in play, and lasting storage is asked for after", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    window.calls = [];
    navigator.storage.persist = async () => window.calls.push("persist");
    navigator.wakeLock.request = async (type) => {
      window.calls.push(type);
      return { release: () => window.calls.push("release") };
    };
  });
  const calls = () => tab.page.evaluate(() => window.calls.join(" "));
  await tab.open(ENDLESS);
  assert.equal(await calls(), "");
  await tab.start();
  assert.equal(await calls(), "screen");
  await tab.pause();
  assert.equal(await calls(), "screen persist release");
  await tab.press("Space");
  await tab.goesOn();
  await tab.pause();
  assert.equal(await calls(), "screen persist release screen release");
});

/** As on iOS: only a context that is resumed during a tap's last event will run. */
function allowSoundOnlyInTaps() {
  delete Navigator.prototype.userActivation;
  let [hasMoved, isAllowed] = [false, false];
  addEventListener("touchstart", () => (hasMoved = false), true);
  addEventListener("touchmove", () => (hasMoved = true), true);
  AudioContext.prototype.resume = () => {
    isAllowed ||= window.event?.type === "touchend" && !hasMoved;
    return isAllowed ? Promise.resolve() : new Promise(() => {});
  };
}

tabTest(
  "sound comes with the first gesture that allows it, and none piles up",
  PHONE,
  async (tab) => {
    const sounds = await tab.countSounds();
    await tab.page.addInitScript(allowSoundOnlyInTaps);
    await tab.open(BRIEF);
    await tab.touch([180, 400], [120, 400], [60, 400]);
    await tab.waitForDialog();
    assert.equal(await sounds(), 0);
    await tab.touch(await tab.mainButton());
    await tab.hears(/Catch the flies/);
    await tab.waits(600);
    await tab.touch([180, 400], [120, 400], [60, 400]);
    await until(async () => (await sounds()) > 0, "a sound");
  },
);

tabTest("while the font hangs the game plays in another, and then changes", {}, async (tab) => {
  const hanging = new Promise((asked) => tab.page.route("**/font.woff2", asked));
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.page.goto(`${tab.address}?trace&${ENDLESS}`, { waitUntil: "commit" });
  await tab.hears(/Catch the flies/);
  await tab.start();
  await tab.pause();
  const before = await tab.picture();
  await (await hanging).continue();
  await until(async () => (await tab.picture()) !== before, "the game's own font");
});
