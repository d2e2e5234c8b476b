// What 27ea457 stored in a browser opens whole, and each game resumes as the kind of game it was.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { ROOT } from "./places.js";
import { tabTest } from "./tab_test.js";

const SAMPLES = `${ROOT}tests/samples/27ea457`;
const STORAGE = JSON.parse(readFileSync(`${SAMPLES}/browser.json`, "utf8"));

/** Fills the storage from an empty page at the game's address, which leaves no game of its own. */
async function restoreStorage(tab, query) {
  const emptyPage = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await tab.page.route("**", (route) => route.fulfill(emptyPage), { times: 1 });
  await tab.page.goto(`${tab.address}?trace&${query}`);
  await tab.page.evaluate((storage) => {
    Object.assign(localStorage, storage.localStorage);
    Object.assign(sessionStorage, storage.sessionStorage);
  }, STORAGE);
}

/** Reloads a tab that 27ea457 had left at this address, and checks where its game stands. */
async function reloadAt(tab, query, frame) {
  await restoreStorage(tab, query);
  await tab.page.reload();
  await tab.hears(/Paused/);
  assert.equal(tab.trace.at(-1).frame, frame);
}

async function assertRowsAreKept(tab, key) {
  const stored = await tab.page.evaluate((name) => localStorage[name], key);
  for (const row of STORAGE.localStorage[key].split("\n").slice(1)) {
    assert.ok(stored.includes(row), row);
  }
}

tabTest("a new visit has the latest game, the records and the settings", {}, async (tab) => {
  await restoreStorage(tab, "elsewhere");
  await tab.open("");
  assert.equal(tab.trace.at(-1).frame, 39);
  await tab.page.getByText("Sound off").first().waitFor({ state: "attached" });
  await tab.playToTheEnd();
  await tab.choose("More games");
  await tab.focus("The journey: 3 stars");
  await tab.choose("Classic");
  await tab.press("Escape");
  await tab.choose("Scores and saves", "Best scores");
  await tab.hears(/Classic, Court/);
  await tab.press("Escape");
  await tab.choose("Unfinished games", "Match 0 – 1");
  await tab.hears(/Paused/);
  assert.equal(tab.trace.at(-1).frame, 27);
  assert.equal(await tab.countScores(), 10);
  await assertRowsAreKept(tab, "snake/scores.txt");
  await assertRowsAreKept(tab, "snake/progress.txt");
  assert.deepEqual(tab.warnings, []);
});

tabTest("a tab's plain game resumes, and keeps its one row", {}, async (tab) => {
  await reloadAt(tab, "seed=16", 39);
  await tab.playToTheEnd();
  assert.match(await tab.said(), /Score 2. A new record!/);
  assert.equal(await tab.countScores(), 10);
});

tabTest("a tab's garden resumes as that garden", {}, async (tab) => {
  await reloadAt(tab, "garden=2", 66);
  await tab.playToTheEnd();
  assert.match(await tab.said(), /For a star: Catch 8 flies/);
  await tab.choose("Play again");
  await tab.hears(/2\. Daisy Lawn/);
});

tabTest("a tab's day's garden resumes as the same try", {}, async (tab) => {
  await tab.page.clock.setSystemTime("2026-12-24T12:00"); // the day on which it was stored
  await reloadAt(tab, "day=today", 44);
  await tab.playToTheEnd();
  assert.match(await tab.said(), /2 tries {2}· {2}1 day in a row/);
  await assertRowsAreKept(tab, "snake/progress.txt");
});

tabTest("a tab's race resumes with its ghost", {}, async (tab) => {
  await reloadAt(tab, "seed=15&mode=stones", 99);
  await tab.playToTheEnd();
  assert.match(await tab.said(), /The ghost won by 3/);
  await tab.choose("Play again");
  await tab.hears(/Race the ghost. Score to beat: 5/);
});

tabTest("a tab's round resumes within its match", {}, async (tab) => {
  await reloadAt(tab, "seed=14&rival=easy", 27);
  await tab.playToTheEnd();
  assert.match(await tab.said(), /The rival wins the round. Score 0 – 2/);
});

tabTest("the desktop's records file and a friend's link open", {}, async (tab) => {
  const link = readFileSync(`${SAMPLES}/challenges.txt`, "utf8").match(/#\w+/)[0];
  await tab.open(link);
  await tab.hears(/A challenge! Score to beat: 9/);
  await tab.choose("Menu");
  await tab.pick(`${SAMPLES}/records.txt`);
  await tab.hears(/New best scores: 14. Unfinished games: 6. Mazes: 1/);
});
