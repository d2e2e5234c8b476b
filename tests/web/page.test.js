// The page with a keyboard, a mouse and a gamepad.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./browser.js";
import { ENDLESS, native, tabTest } from "./tab_test.js";

tabTest(
  "a whole game by keyboard, whose replay verifies and opens",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (tab) => {
    await tab.open("seed=1");
    await tab.photograph("ready");
    await tab.press("ArrowLeft KeyW");
    await tab.waitForDialog();
    assert.match(await tab.said(), /You ran into the wall. Score \d/);
    assert.deepEqual(tab.headings(), ["up", "left", "up"]);
    await tab.photograph("dialog");

    await tab.choose("Copy");
    await tab.hears(/^Copied/);
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose("Save")]);
    assert.ok(copied.endsWith(`${tab.address}#${native("share", await download.path()).trim()}`));
    const verified = native("verify", await download.path(), "--trace=-");
    assert.deepEqual(
      verified
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
      tab.trace,
    );

    await tab.press("Escape");
    const [picker] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.choose("Open a file"),
    ]);
    await picker.setFiles(await download.path());
    await tab.hears(/The snake ran into the wall/);
  },
);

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
      window.requestAnimationFrame = () => ++window.requests;
    });
    await tab.choose("Menu", "Options", "Look");
    await tab.focus("Motion");
    await tab.hears(/^Motion: Reduced/);
    await sleep(200);
    assert.equal(await tab.page.evaluate(() => window.requests), 0);
  },
);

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

tabTest("a gamepad steers, sound follows a gesture, and unplugging pauses", {}, async (tab) => {
  await tab.page.addInitScript(() => {
    window.pads = [{ axes: [-1, 0], buttons: [] }];
    window.sounds = 0;
    navigator.getGamepads = () => window.pads;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await tab.open("seed=1&walls=wrap&speed=24");
  await tab.press("KeyX");
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tab.reaches((line) => line.heading === "left");
  await until(() => tab.page.evaluate(() => window.sounds > 0), "a sound");
  await tab.page.evaluate(() => {
    window.pads = [null];
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await tab.hears(/Paused/);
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
  await sleep(400); // a click this soon would be taken for the same one
  await tab.page.mouse.click(450, 350);
  await tab.hears(/^Score/);
});

tabTest("a double click does not reach the next screen", {}, async (tab) => {
  await tab.open("seed=1&speed=24");
  await tab.press("Space");
  await tab.waitForDialog();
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

for (const [fault, sabotage] of Object.entries({
  refuses: () => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))),
  "is missing": () => delete Navigator.prototype.clipboard,
})) {
  tabTest(`if the clipboard ${fault}, the link can be selected`, {}, async (tab) => {
    await tab.page.addInitScript(sabotage);
    await tab.open("seed=1&speed=24");
    await tab.press("Space");
    await tab.waitForDialog();
    const heard = await tab.listen();
    await tab.choose("Copy");
    const field = tab.page.getByRole("textbox");
    const selected = await field.evaluate((it) =>
      it.value.slice(it.selectionStart, it.selectionEnd),
    );
    assert.ok(selected.includes(`${tab.address}#`));
    await tab.photograph("clipboard");
    await tab.press("Escape");
    await field.waitFor({ state: "hidden" });
    assert.match(await tab.focused(), /^Not copied/);
    assert.doesNotMatch((await heard()).join(), /Copied/);
    await tab.choose("Play again");
    await tab.hears(/Catch the flies/);
  });
}

tabTest("a double click on the link's Close does not reach the game", {}, async (tab) => {
  await tab.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await tab.open("seed=1&speed=24");
  await tab.press("Space");
  await tab.waitForDialog();
  await tab.choose("Copy");
  const close = tab.page.locator("dialog").getByRole("button");
  const { x, y, width, height } = await close.boundingBox();
  await tab.page.mouse.dblclick(x + width * 0.4, y + height / 2);
  await close.waitFor({ state: "hidden" });
  assert.match(await tab.focused(), /^Not copied/);
});

tabTest("three bad replays in a row each get their message", {}, async (tab) => {
  const pickers = [];
  tab.page.on("filechooser", (picker) => pickers.push(picker));
  await tab.open("");
  await tab.choose("Menu");
  await tab.focus("Open a file");
  for (const [i, text] of ["hello", "snake replay 99", "\0"].entries()) {
    await tab.press("Enter");
    await until(() => pickers[i], "the file picker");
    await pickers[i].setFiles({ name: "bad", mimeType: "text/plain", buffer: Buffer.from(text) });
    await until(() => tab.warnings[i], "a message");
    assert.ok((await tab.said()).includes(tab.warnings[i]));
  }
});
