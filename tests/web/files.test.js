// Files that are dropped on the page or picked from the menu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { until } from "./browser.js";
import { tabTest } from "./tab_test.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

/** Returns whether the page kept the browser from opening the file itself. */
const drop = (tab, files) =>
  tab.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].every(
      (type) => !document.body.dispatchEvent(new DragEvent(type, options)),
    );
  }, files);

tabTest("mazes that are dropped or picked are kept, chosen and listed", {}, async (tab, newTab) => {
  await tab.open("");
  assert.ok(await drop(tab, { "court.txt": sample("mazes/court.txt") }));
  await tab.reaches((line) => line.heading === "left");

  await tab.choose("Menu");
  const buffer = Buffer.from(`\ufeff${sample("mazes/yard.nsnake")}`, "utf16le");
  await tab.pick({ name: "yard.nsnake", mimeType: "text/plain", buffer });
  await tab.reaches((line) => line.heading === "right");

  const later = await newTab();
  await later.open("");
  assert.deepEqual(later.trace[0].head, [9, 4]);
  await later.choose("Menu", "Options");
  await later.focus("Maze");
  await later.hears(/The Yard/);
  await later.press("ArrowLeft");
  await later.hears(/Court/);
});

tabTest("a dropped replay plays, and another file gets its cause", {}, async (tab) => {
  await tab.open("");
  await drop(tab, { "notes.txt": "Dear diary" });
  await until(() => /notes.txt: line 1: there is no maze/.test(tab.warnings[0]), "the cause");
  await drop(tab, { "game.replay": sample("challenges/cancel.replay") });
  await tab.hears(/The snake ran into the wall/);
});

tabTest("three bad replays in a row each get their message", {}, async (tab) => {
  const pickers = [];
  tab.page.on("filechooser", (picker) => pickers.push(picker));
  await tab.open("");
  await tab.choose("Menu", "Scores and saves");
  await tab.focus("Open a file");
  for (const [i, text] of ["hello", "snake replay 99", "\0"].entries()) {
    await tab.press("Enter");
    await until(() => pickers[i], "the file picker");
    await pickers[i].setFiles({ name: "bad", mimeType: "text/plain", buffer: Buffer.from(text) });
    await until(() => tab.warnings[i], "a message");
    assert.ok((await tab.said()).includes(tab.warnings[i]));
  }
});

tabTest(
  "the file picker is in the page, where no browser collects it as garbage",
  {},
  async (tab) => {
    await tab.open("");
    await tab.choose("Menu");
    const picker = await tab.openPicker();
    assert.ok(await picker.element().evaluate((input) => input.isConnected));
  },
);

tabTest("each bad file of a drop is named, and the good maze is told", {}, async (tab) => {
  await tab.open("");
  await drop(tab, {
    "notes.txt": "Dear diary",
    "false.replay": sample("challenges/cancel.replay").replace(/^seed.*/m, "seed = 77"),
    "court.txt": sample("mazes/court.txt"),
  });
  await tab.hears(/A new game waits in your maze/);
  const notice = await tab.page.locator("#controls").textContent();
  assert.match(notice, /Cannot open notes.txt.*Cannot show the replay: false.replay/s);
});

tabTest("a bad file among the stored mazes is named", {}, async (tab) => {
  await tab.open("");
  await tab.page.evaluate(() => (localStorage["snake/mazes/torn.txt"] = "Dear diary"));
  await tab.choose("Menu", "Options");
  await tab.focus("Maze");
  await tab.press("End");
  await tab.hears(/mazes\/torn.txt: line 1/);
});

tabTest(
  "at 400% a refused file's message is in view",
  { viewport: { width: 320, height: 200 } },
  async (tab) => {
    await tab.open("");
    await tab.press("Escape");
    await tab.pick({
      name: "notes.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("Dear diary"),
    });
    const { y, height } = await tab.page
      .getByRole("dialog")
      .getByText(/notes.txt/)
      .boundingBox();
    assert.ok(y >= 0 && y + height <= 200);
    await tab.photograph("refused-file-zoomed");
  },
);
