// The page with a keyboard and a mouse.

import assert from "node:assert/strict";

import { until } from "./browser.js";
import { BRIEF, CLIPBOARD, ENDLESS, native, nativeLines, tabTest } from "./tab_test.js";

tabTest("a whole game by keyboard, whose replay verifies and opens", CLIPBOARD, async (tab) => {
  await tab.open("seed=1");
  await tab.photograph("ready");
  await tab.press("ArrowLeft KeyW");
  await tab.waitForDialog();
  assert.match(await tab.said(), /You ran into the wall. Score \d/);
  assert.deepEqual(tab.headings(), ["up", "left", "up"]);
  await tab.photograph("dialog");

  await tab.choose("Watch, race or share", "Copy a challenge");
  await tab.hears(/^Copied/);
  const copied = await tab.clipboard();
  const download = await tab.download("Save the replay");
  assert.ok(copied.endsWith(`${tab.address}#${native("share", await download.path()).trim()}`));
  assert.deepEqual(nativeLines("verify", await download.path(), "--trace=-"), tab.trace);

  await tab.press("Escape Escape");
  await tab.pick(await download.path());
  await tab.hears(/The snake ran into the wall/);
});

tabTest(
  "losing focus pauses, and a waiting game asks for no frames",
  { reducedMotion: "reduce" },
  async (tab) => {
    await tab.open("speed=1");
    await tab.press("Space");
    await tab.reaches((line) => line.frame > 2);
    await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
    await tab.hears(/Paused/);
    await tab.page.evaluate(() => {
      window.requests = 0;
      window.requestAnimationFrame = window.setTimeout = () => ++window.requests;
    });
    await tab.choose("Menu", "Options", "Look");
    await tab.focus("Motion");
    await tab.hears(/^Motion: Reduced/);
    await tab.waits(200);
    assert.equal(await tab.page.evaluate(() => window.requests), 0);
  },
);

for (const [motion, ticksByDisplay] of Object.entries({ standard: false, smooth: true })) {
  tabTest(
    `${motion} motion wakes for ${ticksByDisplay ? "the display's" : "its own"} frames`,
    {},
    async (tab) => {
      await tab.open(`${ENDLESS}&motion=${motion}`);
      await tab.start();
      await tab.page.evaluate(() => {
        const request = requestAnimationFrame;
        window.requests = 0;
        window.requestAnimationFrame = (draw) => (window.requests++, request(draw));
      });
      await tab.goesOn();
      // A timer that fires a moment too early leaves its frame to the display.
      const requests = await tab.page.evaluate(() => window.requests);
      assert.equal(requests >= 4, ticksByDisplay, `${requests} requests`);
    },
  );
}

tabTest("the browser's shortcuts are left to it", {}, async (tab) => {
  await tab.open("");
  const isLeft = (key) =>
    tab.page.evaluate(
      (init) => dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })),
      key,
    );
  assert.ok(await isLeft({ code: "KeyL", key: "l", ctrlKey: true }));
  assert.ok(await isLeft({ code: "ArrowLeft", key: "ArrowLeft", altKey: true }));
  assert.ok(await isLeft({ code: "F11", key: "F11" }));
  assert.ok(!(await isLeft({ code: "ArrowLeft", key: "ArrowLeft" })));
});

tabTest("if the module cannot load, the page says why", {}, async (tab) => {
  await tab.page.route("**/snake.wasm", (route) => route.fulfill({ body: "not a module" }));
  await tab.page.goto(tab.address);
  await tab.page.getByText(/Snake could not load: .*WebAssembly/).waitFor({ state: "visible" });
});

tabTest("a right click pauses, and Space counts in", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  await tab.page.mouse.click(450, 350, { button: "right" });
  await tab.hears(/Paused/);
  const heard = await tab.listen();
  const { frame } = tab.trace.at(-1);
  await tab.press("Space");
  await tab.reaches((line) => line.frame > frame);
  assert.deepEqual((await heard()).slice(0, 3), ["3.", "2.", "1."]);
});

tabTest("the click that gives focus does not resume", {}, async (tab) => {
  await tab.open(ENDLESS);
  await tab.start();
  await tab.page.evaluate(() => {
    dispatchEvent(new Event("blur"));
    addEventListener("mousedown", () => dispatchEvent(new Event("focus")), { once: true });
  });
  await tab.page.mouse.click(450, 350);
  assert.match(await tab.said(), /Paused/);
  await tab.waits(400); // a click this soon would be taken for the same one
  await tab.page.mouse.click(450, 350);
  await tab.hears(/^Score/);
});

tabTest("a double click does not reach the next screen", {}, async (tab) => {
  await tab.open(BRIEF);
  await tab.playToTheEnd();
  const [x, y] = await tab.mainButton();
  await tab.page.mouse.dblclick(x, y);
  assert.match(await tab.said(), /Catch the flies/);
  await tab.page.mouse.click(x + 20, y);
  await tab.reaches((line) => line.frame > 0);
});

tabTest("F1 and ? open the help, and the number pad steers", {}, async (tab) => {
  await tab.open(ENDLESS);
  for (const key of ["F1", "Shift+Slash"]) {
    await tab.press(key);
    await tab.hears(/^Help/);
    await tab.press("Escape");
    await tab.hears(/Catch the flies/);
  }
  await tab.press("Numpad4");
  await tab.reaches((line) => line.heading === "left");
});

tabTest("Alt+Enter fills the screen, and starts no game", {}, async (tab) => {
  const isFullscreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await tab.open(ENDLESS);
  await tab.press("Alt+Enter");
  await until(isFullscreen, "fullscreen");
  await tab.press("Alt+Enter");
  await until(async () => !(await isFullscreen()), "the window");
  assert.equal(tab.trace.at(-1).frame, 0);
});
