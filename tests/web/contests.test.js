// Challenges, matches and the journey in the page.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import {
  CLIPBOARD,
  ENDLESS,
  PHONE,
  bothHead,
  challenge,
  nativeLines,
  tabTest,
} from "./tab_test.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const SHORT = { viewport: { width: 900, height: 480 } };

tabTest("the desktop's code is raced, and the answer goes back", CLIPBOARD, async (tab) => {
  const { code, greeting } = challenge("--seed=3", "--mode=stones", "--maze=rooms");
  await tab.open(`#${code}.`);
  assert.match(await tab.said(), greeting);
  await tab.photograph("challenge");
  await tab.press("ArrowRight");
  await tab.waitForDialog();
  assert.match(await tab.said(), /Your friend won by/);
  await tab.choose("Watch or share", "Copy a challenge");
  await tab.hears(/^Copied/);
  const answer = await tab.clipboard();
  assert.deepEqual(nativeLines("verify", "--challenge", answer, "--trace=-"), tab.trace);
});

tabTest("a new fragment is a challenge, whose ghost outlasts a reload", {}, async (tab) => {
  const { code, greeting } = challenge("--seed=3", "--walls=wrap", "--speed=4");
  await tab.open("seed=1");
  await tab.page.evaluate((fragment) => (location.hash = fragment), code);
  await tab.hears(greeting);
  await tab.start();
  const paused = await tab.pause();
  await tab.page.reload();
  await tab.hears(/Paused/);
  assert.deepEqual(tab.trace.at(-1), paused);
  await tab.press("ArrowLeft");
  await tab.hears(/Friend \d/);
});

tabTest("a used code leaves the address, so its link works again", {}, async (tab) => {
  const { code, greeting } = challenge("--seed=3", "--walls=wrap", "--speed=4");
  for (let visit = 0; visit < 3; visit++) {
    await tab.open(`#${code}`);
    await tab.hears(greeting);
    assert.ok(!tab.page.url().includes("#"));
    await tab.page.reload();
    await tab.hears(greeting);
    await tab.choose("Menu", "New game");
    await until(async () => !greeting.test(await tab.said()), "a plain game");
  }
});

tabTest("a cut-off fragment says so, and Ctrl+V takes the whole code", CLIPBOARD, async (tab) => {
  const { code, greeting } = challenge("--seed=3");
  await tab.open(`#${code.slice(0, 30)}`);
  assert.match(await tab.said(), /the code is cut off/);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await tab.press("Control+KeyV");
  await tab.hears(greeting);
});

tabTest("on a phone, the dialog names Share for the answer", SMALL_PHONE, async (tab) => {
  await tab.page.addInitScript(() => (navigator.share = async () => {}));
  await tab.open(`#${challenge("--seed=3").code}`);
  await tab.press("Space");
  await tab.hears(/Watch or share gives a line to send back/);
  await tab.waitForDialog();
  await tab.choose("Watch or share", "Share a challenge");
  await tab.hears(/^Shared/);
});

tabTest("two thumbs at once steer a snake each", SMALL_PHONE, async (tab) => {
  await tab.open(`${ENDLESS}&players=2`);
  await tab.photograph("two-players");
  await tab.start();
  await tab.fingers("touchStart", [100, 400], [220, 400]);
  await tab.fingers("touchMove", [50, 400], [270, 400]);
  await tab.reaches(bothHead("left", "right"));
  await tab.fingers("touchMove", [50, 350], [270, 450]);
  await tab.reaches(bothHead("up", "down"));
});

tabTest("a link opens any garden, and the wheel scrolls the map", SHORT, async (tab) => {
  await tab.open("garden=9");
  await tab.page.getByText("9. Rabbit Warren").waitFor({ state: "attached" });
  await tab.press("KeyG");
  await tab.choose("The journey");
  const [, top] = await tab.mainButton();
  await tab.page.mouse.move(450, 350);
  await tab.page.mouse.wheel(0, 30);
  await until(async () => (await tab.mainButton())[1] < top, "the map to move up");
});
