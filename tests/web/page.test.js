import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Tab, startBrowser, until } from "./browser.js";
import { SNAKE } from "./places.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
const native = (...command) => execFileSync(SNAKE, command, { encoding: "utf8" });

let site;
before(async () => (site = await startBrowser()));
after(() => site.stop());

/** Runs a test in a fresh profile. No tab may log an error or ask another site for anything. */
function tabTest(name, options, run) {
  test(name, async () => {
    const context = await site.browser.newContext({
      viewport: { width: 900, height: 700 },
      ...options,
    });
    const tabs = [];
    const newTab = async () => tabs[tabs.push(new Tab(await context.newPage(), site.address)) - 1];
    try {
      await run(await newTab(), newTab);
      assert.deepEqual(
        tabs.flatMap((tab) => tab.faults),
        [],
      );
    } finally {
      await context.close();
    }
  });
}

/** A link on which a snake that nobody steers eats before it crashes. */
function scoringQuery() {
  const lines = native(
    "simulate",
    "--width=6",
    "--height=12",
    "--speed=12",
    "--seed=1",
    "--games=50",
  );
  const results = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return `width=6&height=12&speed=12&seed=${results.find((result) => result.eaten > 0).seed}`;
}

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
    assert.ok(
      (await tab.page.evaluate(() => navigator.clipboard.readText())).includes(
        `${site.address}?seed=1&`,
      ),
    );
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose("Save")]);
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
      tab.choose("Open a replay"),
    ]);
    await picker.setFiles(await download.path());
    await tab.hears(/The snake ran into the wall/);
  },
);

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

tabTest("a reload midway resumes, and settings last", {}, async (tab) => {
  await tab.open("seed=3&speed=1");
  await tab.choose("Menu", "Options", "Look");
  await tab.focus("Theme");
  await tab.press("ArrowRight");
  await tab.hears(/^Theme: classic/);
  await tab.press("Escape Escape Space");
  await tab.reaches((line) => line.frame > 30);
  await tab.page.reload();
  await tab.hears(/Paused/);
  assert.ok(tab.trace.at(-1).frame > 30);
  assert.equal(
    await tab.page.evaluate(() => localStorage["snake/settings.ini"]),
    "theme = classic\n",
  );
});

for (const [cause, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
})) {
  tabTest(`with storage ${cause} it plays and says so once`, {}, async (tab) => {
    await tab.page.addInitScript(sabotage);
    await tab.open(scoringQuery());
    await tab.press("Space");
    await tab.waitForDialog();
    assert.match(await tab.said(), new RegExp(`storage is ${cause}.*A new record`));
    await tab.photograph(`storage-${cause}`);
    await tab.press("Enter Space");
    await tab.hears(/Number 2 of your best/);
    assert.equal(tab.warnings.filter((warning) => warning.includes("storage")).length, 1);
  });
}

tabTest("two tabs keep both their scores", {}, async (first, newTab) => {
  const tabs = [first, await newTab()];
  for (const tab of tabs) await tab.open(scoringQuery());
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.press("Space");
    await tab.waitForDialog();
  }
  assert.equal(
    (await first.page.evaluate(() => localStorage["snake/scores.txt"])).match(/\.replay/g).length,
    2,
  );
});

tabTest("a wrong parameter gets a message, as text", {}, async (tab) => {
  await tab.open("speed=<img src=x>&size=small&utm_source=mail");
  assert.equal(tab.warnings.length, 1);
  assert.match(await tab.said(), /speed accepts a whole number from 1 to 24, not '<img src=x>'/);
  assert.equal(await tab.page.locator("img").count(), 0);
  assert.deepEqual(tab.trace[0].head, [8, 9]);
  await tab.photograph("wrong-parameter");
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
      window.requestAnimationFrame = () => ++window.requests;
    });
    await tab.choose("Menu", "Options", "Look");
    await tab.focus("Motion");
    await tab.hears(/^Motion: reduced/);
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
  await tab.page.goto(site.address);
  await tab.page.getByText(/Snake could not load: .*WebAssembly/).waitFor({ state: "visible" });
});
