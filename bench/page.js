// Times the page with the CPU slowed as on a cheap phone, and prints rows of a Markdown table.
// scripts/bench runs it; docs/performance.md describes each figure.
// usage: node bench/page.js [--years RECORDS_FILE] [FOLDER_OF_A_SITE_TO_COMPARE_WITH]

import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";

import { startBrowser, startServer } from "../tests/web/browser.js";
import { Tab } from "../tests/web/tab.js";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
const SLOWDOWN = 4;
const [VISITS, PLAYS, SECONDS_OF_A_PLAY] = [7, 3, 4];
const FRAMES_PER_SECOND = 24;
const MOST_STALLS = 3;
const GAMES = {
  "in the richest garden": "garden=2",
  "with a snake that grows past 600 cells":
    "seed=1&width=40&height=60&speed=24&initial-length=30&length-increment=50&max-flies=10",
};

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Runs in the page, before its own scripts. A picture is on the screen a frame after it is drawn. */
function noteFirstPicture() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { fillRect } = canvas;
  canvas.fillRect = function (...box) {
    canvas.fillRect = fillRect;
    requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
    this.fillRect(...box);
  };
}

/** It only listens, since asking the page anything would slow its start. */
async function timeToPicture(page, load) {
  const note = page.waitForEvent("console", (message) => message.type() === "info");
  await load();
  return Number((await note).text());
}

/** A first visit: nothing is cached. */
async function visit({ browser, address }, query) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(noteFirstPicture);
  const firstPicture = await timeToPicture(page, () => page.goto(address + query));
  return { context, page, tools, firstPicture };
}

async function timeToFirstPicture(site) {
  const { context, firstPicture } = await visit(site, "");
  await context.close();
  return firstPicture;
}

const hasStalled = async (page) => (await page.textContent("#announcer")).includes("Paused");

/** The percentage of the time in which the page's main thread is busy. A stall spoils a try. */
async function loadInPlay(site, triesLeft = 4) {
  if (triesLeft === 0) throw new Error("The machine is too busy for the game to run.");
  const { context, page, tools } = await visit(site, "?autopilot&seed=1");
  await tools.send("Performance.enable");
  async function clocksAfter(seconds) {
    await page.waitForTimeout(1000 * seconds);
    const { metrics } = await tools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await clocksAfter(1);
  const after = await clocksAfter(SECONDS_OF_A_PLAY);
  const isSpoilt = await hasStalled(page);
  await context.close();
  if (isSpoilt) return loadInPlay(site, triesLeft - 1);
  return (100 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}

/** Measures the sites in turns, and prints the first one's median and its ratio to the other's. */
async function printMedian(what, unit, sites, rounds, measure) {
  const figures = sites.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) figures[index].push(await measure(site));
  }
  const [ours, other] = figures.map(median);
  const ratio = other
    ? `, ${(ours / other).toFixed(2)}× the other's ${other.toFixed(0)}${unit}`
    : "";
  console.log(`| ${what} | ${ours.toFixed(0)}${unit}${ratio} |`);
}

/**
 * Runs in the page, and follows its trace until the game ends, stalls or has played that many frames.
 * A frame is missed if the next one is played in the same task, since only the last is drawn.
 */
function countFrames(most) {
  return new Promise((finish) => {
    const count = { frames: 0, missed: 0 };
    let isSameTask = false;
    let framesBefore = 0;
    setInterval(() => {
      if (count.frames === framesBefore) finish(count);
      framesBefore = count.frames;
    }, 500);
    console.log = () => {
      count.missed += isSameTask;
      isSameTask = true;
      queueMicrotask(() => (isSameTask = false));
      if (++count.frames === most) finish(count);
    };
  });
}

/** A game that ends or stalls before the minute is over is opened again. */
async function printMissedFrames(site, name, query) {
  let [framesLeft, missed, stalls] = [60 * FRAMES_PER_SECOND, 0, 0];
  while (framesLeft > 0 && stalls < MOST_STALLS) {
    const { context, page } = await visit(site, `?autopilot&trace&${query}`);
    await page.waitForTimeout(1000);
    const count = await page.evaluate(countFrames, framesLeft);
    framesLeft -= count.frames;
    missed += count.missed;
    stalls += await hasStalled(page);
    await context.close();
  }
  const frames = 60 * FRAMES_PER_SECOND - framesLeft;
  console.log(
    `| the page's missed frames ${name} | ${missed} of ${frames}, and ${stalls} stalls |`,
  );
}

async function timeToReload(page) {
  const times = [];
  while (times.length < 5) times.push(await timeToPicture(page, () => page.reload()));
  return median(times);
}

async function printYears(site, records) {
  const { context, page } = await visit(site, "");
  const firstDay = await timeToReload(page);
  const tab = new Tab(await context.newPage(), site.address);
  await tab.open("");
  await tab.press("Escape");
  await tab.pick(records);
  await tab.hears(/The records are merged/);
  const stored = await tab.page.evaluate(() => Object.entries(localStorage).flat());
  await tab.page.close();
  const size = (stored.join("").length / 2 ** 20).toFixed(2);
  const replays = stored.filter((text) => text.startsWith("snake/replays/")).length;
  console.log(`| five years in a browser | ${size} Mi characters of 5, with ${replays} replays |`);
  const later = await timeToReload(page);
  const ratio = `${(later / firstDay).toFixed(2)}× the first day`;
  console.log(`| the page's reload after five years | ${later.toFixed(0)} ms, ${ratio} |`);
  await context.close();
}

const { values, positionals } = parseArgs({
  options: { years: { type: "string" } },
  allowPositionals: true,
});
const site = await startBrowser();
const others = await Promise.all(
  positionals.map((folder) => startServer((name) => readFile(`${folder}/${name}`))),
);
try {
  const sites = [site, ...others.map(({ address }) => ({ ...site, address }))];
  if (values.years) await printYears(site, values.years);
  await printMedian("the page's first picture", " ms", sites, VISITS, timeToFirstPicture);
  await printMedian("the load on the page's main thread in play", "%", sites, PLAYS, loadInPlay);
  for (const [name, query] of Object.entries(GAMES)) await printMissedFrames(site, name, query);
} finally {
  others.forEach((server) => server.stop());
  await site.stop();
}
