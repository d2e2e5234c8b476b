// Back, resuming, the halves of a touch screen, a right click and the keyboard's layout.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { until } from "./browser.js";
import { ROOT } from "./places.js";
import { ENDLESS, PHONE, bothHead, tabTest } from "./tab_test.js";

const [CHALLENGE] = readFileSync(`${ROOT}tests/samples/challenges/codes.txt`, "utf8").match(
  /Snk\w+/,
);
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 340 } };

const back = (tab) => tab.page.evaluate(() => history.back());
const isAtStep = (tab, step) =>
  until(async () => (await tab.page.evaluate(() => history.state)) === step, `step ${step}`);
const dialog = (tab, name) => tab.page.getByRole("dialog", { name });

async function assertBackLeaves(tab) {
  await isAtStep(tab, 0);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
}

tabTest("Back closes each menu, pauses the game, and then leaves", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.choose("Menu", "Options");
  await back(tab);
  await dialog(tab, "Menu").waitFor();
  await back(tab);
  await dialog(tab, "Menu").waitFor({ state: "detached" });
  await tab.start();
  await back(tab);
  await tab.hears(/Paused/);
  await assertBackLeaves(tab);
});

tabTest("Back leaves at once after Esc or a reload has closed the menus", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.choose("Menu", "Options");
  await tab.press("Escape Escape");
  await isAtStep(tab, 0);
  await tab.choose("Menu", "Options");
  await isAtStep(tab, 2);
  await tab.page.reload();
  await tab.hears(/Steer to start/);
  await assertBackLeaves(tab);
});

tabTest("a challenge's link that is opened in play leaves no step for Back", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  await tab.page.evaluate((code) => (location.hash = code), CHALLENGE);
  await tab.page.getByRole("button", { name: "Watch" }).waitFor();
  await isAtStep(tab, 0);
  await tab.press("Space");
  await back(tab);
  await tab.page.getByRole("button", { name: "Menu" }).waitFor();
  await assertBackLeaves(tab);
});

tabTest("a double tap on Pause pauses, and a tap that slips counts in", SIDEWAYS, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  const { x, y } = await tab.page.getByRole("button", { name: "Pause" }).boundingBox();
  // The page's clock stands still, so that this is a double tap however busy the machine is.
  await tab.page.evaluate(() => {
    const stopped = performance.now();
    [window.runningClock, performance.now] = [performance.now, () => stopped];
  });
  await tab.touch([x + 20, y + 20]);
  await tab.touch([x + 20, y + 20]);
  await tab.page.evaluate(() => void (performance.now = window.runningClock));
  await tab.waits(600);
  assert.match(await tab.said(), /Paused/);
  await tab.touch([300, 200], [282, 200]);
  await tab.goesOn();
  assert.deepEqual(tab.headings(), ["up"]);
});

tabTest("a resting thumb steers for its half of the screen", SIDEWAYS, async (tab) => {
  await tab.open(`${ENDLESS}&players=2`);
  await tab.fingers("touchStart", [380, 200]);
  await tab.press("Space");
  await tab.photograph("phone-halves");
  await tab.reaches((line) => line.frame > 0);
  await tab.fingers("touchMove", [340, 200]);
  await tab.reaches(bothHead("left", "up"));
});

tabTest("a right click in play pauses, and opens no menu of the browser's", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  await tab.page.evaluate(() =>
    addEventListener("contextmenu", (event) => (window.isPrevented = event.defaultPrevented)),
  );
  await tab.page.mouse.click(400, 400, { button: "right" });
  await tab.hears(/Paused/);
  assert.equal(await tab.page.evaluate(() => window.isPrevented), true);
});

tabTest("keys are labelled from the layout, or else once they are pressed", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
  });
  await tab.open(ENDLESS);
  await tab.choose("Menu", "Options", "Keys", "Left, key 3");
  await tab.page.evaluate(() =>
    document.body.dispatchEvent(
      new KeyboardEvent("keydown", { code: "KeyQ", key: "a", bubbles: true }),
    ),
  );
  await tab.page.getByRole("button", { name: "Left, key 3: A" }).waitFor();
  await tab.page.getByRole("button", { name: "Up, key 2: Z" }).waitFor();
});
