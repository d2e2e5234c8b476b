// snake.html in Chromium, opened as a file and in a course's page. engines.test.js has the others.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { startServer } from "./browser.js";
import { COURSE_PAGE } from "./games.js";
import { ONE_FILE } from "./places.js";
import { Tab } from "./tab.js";
import { BRIEF, CLIPBOARD, PHONE, nativeLines, scoringQuery, tabTest } from "./tab_test.js";

tabTest("as a file it plays, keeps a score and shares no path", CLIPBOARD, async (tab) => {
  tab.address = ONE_FILE.href;
  await tab.page.context().setOffline(true);
  await tab.open(scoringQuery());
  assert.equal(await tab.page.evaluate(() => document.fonts.size), 1);
  await tab.playToTheEnd();
  await tab.photograph("one-file");
  await tab.choose("Watch, race or share", "Copy a challenge");
  await tab.hears(/^Copied/);
  const line = await tab.clipboard();
  assert.doesNotMatch(line, /file:|snake\.html/);
  assert.deepEqual(nativeLines("verify", "--challenge", line, "--trace=-"), tab.trace);
  assert.deepEqual(tab.warnings, []);

  await tab.page.goto("about:blank");
  await tab.page.goto(`${tab.address}#${line.split(" ").at(-1)}`);
  await tab.hears(/A challenge!/);
  assert.equal(await tab.countScores(), 1);
});

tabTest("as a file it gives a share sheet no link", PHONE, async (tab) => {
  tab.address = ONE_FILE.href;
  await tab.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await tab.open(BRIEF);
  await tab.playToTheEnd();
  await tab.choose("Watch, race or share", "Share a challenge");
  await tab.hears(/^Shared/);
  const { text, ...rest } = await tab.page.evaluate(() => window.shared);
  assert.match(text, /Paste this line into Snake.* --challenge \S+$/);
  assert.deepEqual(rest, {});
});

tabTest("in a frame it waits for a click, and leaves the history alone", {}, async (tab) => {
  const asked = [];
  const server = await startServer(async (name) => {
    asked.push(name);
    return name === "index.html" ? COURSE_PAGE : readFile(ONE_FILE);
  });
  try {
    const { page } = Object.assign(tab, { address: server.address });
    await page.goto(server.address);
    const game = new Tab(page.frames()[1], server.address);
    await game.hears(/Daisy Lawn/);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
    const entries = await page.evaluate(() => history.length);
    await tab.photograph("embedded");
    await page.click("iframe");
    await tab.press("ArrowLeft");
    await tab.reaches((line) => line.heading === "left");
    assert.equal(await page.evaluate(() => history.length), entries);
    await page.click("h1");
    await game.hears(/Paused/);
    assert.deepEqual(asked, ["index.html", "snake.html"]);
  } finally {
    server.stop();
  }
});
