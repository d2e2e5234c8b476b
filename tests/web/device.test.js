// What the page does with a phone's notch, share sheet, screen, storage and sound.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { ENDLESS, PHONE, tabTest } from "./tab_test.js";

tabTest("the game keeps clear of a notch, and taps follow it", PHONE, async (tab) => {
  await tab.open("seed=1&speed=24");
  const session = await tab.page.context().newCDPSession(tab.page);
  const insets = { top: 90, left: 30, right: 10, bottom: 20 };
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const box = () => tab.page.locator("canvas").boundingBox();
  await until(async () => (await box()).width < 360, "the canvas to shrink");
  assert.deepEqual(await box(), { x: 30, y: 90, width: 320, height: 530 });
  await tab.press("Space");
  await tab.waitForDialog();
  await tab.photograph("notch");
  const [x, y] = await tab.mainButton();
  await tab.touch([x + insets.left, y + insets.top]);
  await tab.hears(/Catch the flies/);
});

tabTest("where there is a share sheet, the line goes to it", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    const answers = ["AbortError", undefined, "NotAllowedError"];
    window.shared = [];
    navigator.share = async ({ text }) => {
      const refusal = answers[window.shared.push(text) - 1];
      if (refusal) throw new DOMException("", refusal);
    };
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await tab.open("seed=1&speed=24");
  await tab.press("Space");
  await tab.waitForDialog();
  await tab.choose("Share"); // the player closes the sheet
  assert.equal(await tab.page.evaluate(() => window.copied), undefined);
  assert.match(await tab.focused(), /^Share\./);
  await tab.press("Enter");
  await tab.hears(/^Shared/);
  await tab.press("Enter"); // the browser refuses the sheet
  await tab.hears(/^Copied/);
  const [shared, copied] = await tab.page.evaluate(() => [window.shared, window.copied]);
  assert.ok(copied.includes(tab.address));
  assert.deepEqual(shared, [copied, copied, copied]);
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

tabTest("a pad without the standard mapping steers by its stick", {}, async (tab) => {
  const hold = (axes, ...held) =>
    tab.page.evaluate(
      ([axes, held]) => {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: held.includes(i) }));
        navigator.getGamepads = () => [{ mapping: "", axes, buttons }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [axes, held],
    );
  await tab.open(ENDLESS);
  await hold([1, 0]);
  await tab.reaches((line) => line.heading === "right");
  await hold([0, 0], 9, 13); // Start and Down, were it standard
  await tab.goesOn();
  assert.deepEqual(tab.headings(), ["up", "right"]);
  await hold([0, 0], 1);
  await tab.hears(/Paused|Menu/);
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
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = () => window.sounds++;
}

tabTest(
  "sound comes with the first gesture that allows it, and none piles up",
  PHONE,
  async (tab) => {
    const sounds = () => tab.page.evaluate(() => window.sounds);
    await tab.page.addInitScript(allowSoundOnlyInTaps);
    await tab.open("seed=1&speed=24");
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
  const picture = () => tab.page.evaluate(() => document.querySelector("canvas").toDataURL());
  const hanging = new Promise((asked) => tab.page.route("**/font.woff2", asked));
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.page.goto(`${tab.address}?trace&${ENDLESS}`, { waitUntil: "commit" });
  await tab.hears(/Catch the flies/);
  await tab.start();
  await tab.pause();
  const before = await picture();
  await (await hanging).continue();
  await until(async () => (await picture()) !== before, "the game's own font");
});

tabTest(
  "the file picker is in the page, where no browser collects it as garbage",
  {},
  async (tab) => {
    await tab.open("");
    const [picker] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.choose("Menu", "Open a file"),
    ]);
    assert.ok(await picker.element().evaluate((input) => input.isConnected));
  },
);
