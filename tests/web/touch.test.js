// The page on a phone.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { ENDLESS, PHONE, tabTest } from "./tab_test.js";

tabTest("a whole game by touch, on a phone either way up", PHONE, async (tab) => {
  await tab.open("seed=1&speed=4");
  await tab.photograph("phone-ready");
  await tab.touch([300, 560], [270, 560], [240, 560], [240, 590], [240, 620]);
  await tab.waitForDialog();
  assert.deepEqual(tab.headings(), ["up", "left", "down"]);
  await tab.photograph("phone-dialog");

  await tab.page.setViewportSize({ width: 640, height: 360 });
  await until(
    () => tab.page.evaluate(() => document.querySelector("canvas").width === 1920),
    "a sharp canvas",
  );
  await tab.photograph("phone-landscape");
  await tab.touch(await tab.mainButton());
  await tab.hears(/Catch the flies/);
  const page = await tab.page.evaluate(() => [
    scrollX,
    scrollY,
    visualViewport.scale,
    document.body.scrollHeight,
  ]);
  assert.deepEqual(page, [0, 0, 1, 360]);
});

tabTest("a tap on either half turns in relative steering", PHONE, async (tab) => {
  await tab.open("steering=relative&speed=2");
  await tab.touch(await tab.mainButton());
  await tab.touch([40, 400]);
  await tab.reaches((line) => line.heading === "left");
  await tab.touch([320, 400]);
  await tab.reaches((line) => line.heading === "up");
});

tabTest(
  "in relative steering a finger turns as it lands, wherever it slides",
  PHONE,
  async (tab) => {
    await tab.open(`${ENDLESS}&steering=relative`);
    await tab.start();
    await tab.fingers("touchStart", [170, 400]);
    await tab.reaches((line) => line.heading === "left");
    await tab.fingers("touchMove", [200, 400]);
    await tab.fingers("touchEnd");
    await tab.goesOn();
    assert.deepEqual(tab.headings(), ["up", "left"]);
  },
);

tabTest("fingers land on the steering buttons and slide between them", PHONE, async (tab) => {
  const [left, up, right] = [
    [90, 584],
    [180, 560],
    [270, 584],
  ];
  await tab.open(`${ENDLESS}&buttons=on`);
  await tab.photograph("phone-buttons");
  await tab.fingers("touchStart", left);
  await tab.reaches((line) => line.heading === "left");
  await tab.fingers("touchMove", up);
  await tab.fingers("touchStart", up, right);
  await tab.reaches((line) => line.heading === "right");
  await tab.fingers("touchEnd");
  await tab.goesOn();
  assert.deepEqual(tab.headings().slice(-3), ["left", "up", "right"]);
});

tabTest("a swipe counts while another finger rests", PHONE, async (tab) => {
  const resting = [4, 400];
  await tab.open(ENDLESS);
  await tab.start();
  await tab.fingers("touchStart", resting);
  await tab.fingers("touchStart", resting, [200, 560]);
  await tab.fingers("touchMove", resting, [240, 527]);
  await tab.reaches((line) => line.heading === "right");
  await tab.fingers("touchEnd");
  await tab.goesOn();
  assert.deepEqual(tab.headings(), ["up", "right"]);
});

tabTest("a swipe across a button does not press it", PHONE, async (tab) => {
  await tab.open(ENDLESS);
  await tab.press("Escape");
  const [x, y] = await tab.mainButton();
  await tab.touch([x, y], [x + 40, y], [x + 80, y]);
  assert.match(await tab.said(), /^Menu/m);
  await tab.touch([x + 80, y]);
  await tab.hears(/Catch the flies/);
});

tabTest("a later tap on the pause button resumes", PHONE, async (tab) => {
  await tab.open(ENDLESS);
  const corner = await tab.mainButton();
  await tab.start();
  await tab.touch(corner);
  await tab.hears(/Paused/);
  await tab.waits(500); // or it would be a double tap
  await tab.touch(corner);
  await tab.goesOn();
});

tabTest("a slow sound device does not pause the first swipe's game", PHONE, async (tab) => {
  await tab.open(ENDLESS);
  await tab.page.evaluate(() => {
    const now = performance.now;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        performance.now = () => now() + 1000;
      }
    };
  });
  await tab.fingers("touchStart", [300, 560]);
  await tab.fingers("touchMove", [240, 560]);
  await tab.reaches((line) => line.heading === "left");
  await tab.fingers("touchEnd");
  await tab.goesOn();
});

tabTest("turning the phone pauses", PHONE, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await tab.hears(/Paused/);
  await tab.photograph("phone-turned");
});
