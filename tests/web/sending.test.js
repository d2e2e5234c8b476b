// A maze from the desktop reaches a phone, and a challenge in it comes back.

import assert from "node:assert/strict";

import { ROOT } from "./places.js";
import { CLIPBOARD, PHONE, native, nativeLines, tabTest } from "./tab_test.js";

const MAZE = `${ROOT}tests/samples/mazes/court.txt`;
const SMALL_PHONE = { ...PHONE, ...CLIPBOARD, viewport: { width: 320, height: 568 } };

tabTest("a maze's link is seen, kept, played and sent back", SMALL_PHONE, async (tab) => {
  await tab.page.goto(native("share", MAZE, `--site=${tab.address}?trace`).trim());
  await tab.hears(/A maze for you.*Court/);
  await tab.photograph("received-maze");
  await tab.choose("Keep it");
  await tab.hears(/Tap to start/);
  assert.match(await tab.page.evaluate(() => localStorage["snake/mazes/Court.txt"]), /Court/);
  await tab.playToTheEnd();
  await tab.choose("Watch, race or share", "Copy a challenge");
  await tab.hears(/Copied/);
  const line = await tab.clipboard();
  assert.match(line, /\(Classic, Court\)/);
  assert.deepEqual(
    nativeLines("verify", "--challenge", line, "--trace=-").at(-1),
    tab.trace.at(-1),
  );
});

tabTest("the menu takes a pasted code", SMALL_PHONE, async (tab) => {
  await tab.open("");
  await tab.choose("Menu");
  await tab.waits(600); // a tap just after the menu opens would be a double one
  const { x, y } = await tab.page.getByRole("button", { name: "Paste a link" }).boundingBox();
  await tab.touch([x + 20, y + 20]);
  await tab.page.getByLabel("Paste the link").fill(native("share", MAZE));
  await tab.photograph("paste-a-link");
  await tab.waits(300); // it ignores a click at first
  await tab.page.getByRole("button", { name: "Open", exact: true }).tap();
  await tab.hears(/A maze for you.*Court/);
  await tab.choose("Play it");
  await tab.hears(/Tap to start/);
});
