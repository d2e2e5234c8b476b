// The maze editor on a phone.

import assert from "node:assert/strict";

import { PHONE, tabTest } from "./tab_test.js";

const NAME = "迷路 <b>мир";

async function tap(tab, name) {
  await tab.waits(550); // or it would be the second half of a double tap
  await tab.page.getByRole("button", { name, exact: true }).tap();
}

async function openEditor(tab) {
  await tab.press("g");
  await tab.choose("Draw a maze");
  return tab.page.getByRole("application", { name: /^The maze/ }).boundingBox();
}

tabTest("a maze is drawn by touch, named, reloaded, saved and played", PHONE, async (tab) => {
  await tab.open("speed=4");
  const { x, y, width, height } = await openEditor(tab);
  const at = (across, down) => [x + across * width, y + down * height];
  await tab.touch(at(0.05, 0.3), at(0.2, 0.3), at(0.4, 0.3), at(0.4, 0));
  await tab.hears(/cannot reach/);
  await tab.photograph("editor");

  await tap(tab, "Name");
  await tab.page.keyboard.insertText(NAME.slice(0, 2));
  await tab.page.keyboard.type(NAME.slice(2));
  assert.equal(await tab.page.getByRole("textbox", { name: "Name" }).inputValue(), NAME);
  await tab.photograph("editor-name");
  await tap(tab, "Done");

  await tab.page.reload();
  await tab.hears(/Catch the flies/);
  await openEditor(tab);
  await tab.hears(new RegExp(`${NAME}.*cannot reach`));
  await tap(tab, "Save");
  const file = await tab.page.evaluate((name) => localStorage[`snake/mazes/${name}.txt`], NAME);
  assert.match(file, new RegExp(`^name = ${NAME}\n[.#^\n]*####`));

  await tap(tab, "Mazes");
  await tap(tab, "Play");
  await tab.hears(/Catch the flies/);
  await tab.start();
  const settings = await tab.page.evaluate(() => localStorage["snake/settings.ini"]);
  assert.ok(settings.includes(NAME));
});
