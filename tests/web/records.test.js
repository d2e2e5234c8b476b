// Records go from the desktop to the browser, and back with more.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";

import { ROOT, SNAKE } from "./places.js";
import { PHONE, scoringQuery, tabTest } from "./tab_test.js";

const SAMPLE = `${ROOT}tests/samples/records.txt`;
const HOME = mkdtempSync(`${tmpdir()}/snake-records-`);
after(() => rmSync(HOME, { recursive: true }));
const desktop = (...command) => execFileSync(SNAKE, command, { env: { HOME }, encoding: "utf8" });

tabTest("from the desktop to the browser and back", PHONE, async (tab) => {
  desktop("import", SAMPLE);
  desktop("export", `${HOME}/out.txt`);
  await tab.open(scoringQuery());
  await tab.playToTheEnd();
  await tab.press("Escape");
  await tab.pick(`${HOME}/out.txt`);
  await tab.hears(/New best scores: 5. Unfinished games: 3. Mazes: 2/);
  assert.equal(await tab.countScores(), 6);

  const download = await tab.download("Save my records");
  await tab.hears(new RegExp(`${download.suggestedFilename()}, among your downloads`));
  await tab.photograph("records");
  assert.match(readFileSync(await download.path(), "utf8"), /^chosen-maze my maze.txt$/m);
  assert.match(
    desktop("import", await download.path()),
    /scores: 1. Unfinished games: 0. Mazes: 0/,
  );
  const scores = JSON.parse(desktop("scores", "--json"));
  assert.equal(scores.length, 6);
  scores.forEach(({ replay }) => desktop("verify", replay));
});

tabTest("an oversized file is refused, and one just within the limit opens", {}, async (tab) => {
  const padded = (size) => {
    writeFileSync(`${HOME}/big.txt`, readFileSync(SAMPLE, "ascii").padEnd(size));
    return `${HOME}/big.txt`;
  };
  await tab.open("");
  await tab.choose("Menu");
  await tab.pick(padded(17 << 20));
  await tab.hears(/Cannot open big.txt: it is larger than the limit of 16 MiB/);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  await tab.pick(padded(16 << 20));
  await tab.hears(/New best scores: 5/);
});

tabTest("an app that Safari has installed saves through the share sheet", PHONE, async (tab) => {
  await tab.page.addInitScript(() => {
    window.shared = [];
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared.push(files[0]) > 1) throw new DOMException("", "AbortError");
    };
  });
  tab.page.on("download", () => tab.faults.push("a download"));
  await tab.open("");
  await tab.choose("Menu", "Scores and saves", "Save my records");
  await tab.hears(/snake-records-.*txt, once you save it from the share sheet/);
  assert.match(await tab.page.evaluate(() => window.shared[0].text()), /^snake records/);
  await tab.press("Enter");
  await tab.hears(/txt was not saved: the share sheet was closed/);
});
