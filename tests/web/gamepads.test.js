// Scripted gamepads.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { ENDLESS, bothHead, tabTest } from "./tab_test.js";

tabTest("a gamepad steers, sound follows a gesture, and unplugging pauses", {}, async (tab) => {
  const sounds = await tab.countSounds();
  await tab.page.addInitScript(() => {
    window.pads = [{ axes: [-1, 0], buttons: [] }];
    navigator.getGamepads = () => window.pads;
  });
  await tab.open("seed=1&walls=wrap&speed=24");
  await tab.press("KeyX");
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tab.reaches((line) => line.heading === "left");
  await until(async () => (await sounds()) > 0, "a sound");
  await tab.page.evaluate(() => {
    window.pads = [null];
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await tab.hears(/Paused/);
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

tabTest("two gamepads steer a snake each", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    const pushed = (x) => ({ mapping: "standard", axes: [x, 0], buttons: [] });
    window.pads = [null, pushed(-1), pushed(1)];
    navigator.getGamepads = () => window.pads;
  });
  await tab.open(`${ENDLESS}&players=2`);
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tab.reaches(bothHead("left", "right"));
  await tab.page.evaluate(() => (window.pads[2].buttons[13] = { pressed: true }));
  await tab.reaches(bothHead("left", "down"));
});

tabTest("a pad keeps its snake beside a headset, and when the other pad goes", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    const pushed = (x) => ({ mapping: "standard", axes: [x, 0], buttons: [] });
    window.pads = [{ mapping: "", axes: [], buttons: [] }, pushed(-1), pushed(1)];
    navigator.getGamepads = () => window.pads;
  });
  await tab.open(`${ENDLESS}&players=2`);
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tab.reaches(bothHead("left", "right"));
  await tab.page.evaluate(() => {
    window.pads[1] = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await tab.hears(/Paused/);
  await tab.page.evaluate(() => (window.pads[2].axes = [0, 1]));
  await tab.reaches(bothHead("left", "down"));
});
