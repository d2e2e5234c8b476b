// Times the page with the CPU slowed as on a cheap phone, and prints rows of a Markdown table.
// scripts/bench runs it; docs/performance.md describes each figure.

import { startBrowser, until } from "../tests/web/browser.js";
import { Tab } from "../tests/web/tab.js";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
const SLOWDOWN = 4;
const SECONDS = 9;
const FRAMES_PER_SECOND = 24;

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Runs in the page, before its own scripts. A picture is on the screen a frame after it is drawn. */
function noteFirstPicture() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { fillRect } = canvas;
  canvas.fillRect = function (...box) {
    canvas.fillRect = fillRect;
    requestAnimationFrame(() => setTimeout(() => (window.firstPicture = performance.now())));
    this.fillRect(...box);
  };
}

/** A first visit: nothing is cached. */
async function visit({ browser, address }, query) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(noteFirstPicture);
  await page.goto(address + query);
  const firstPicture = () => page.evaluate(() => window.firstPicture);
  await until(firstPicture, "a picture");
  return { context, page, tools, firstPicture: await firstPicture() };
}

async function timeToFirstPicture(site) {
  const times = [];
  while (times.length < 5) {
    const { context, firstPicture } = await visit(site, "");
    times.push(firstPicture);
    await context.close();
  }
  return median(times);
}

/** All that the page's main thread does in a second of play, shared among that second's frames. */
async function costOfFrame(site) {
  const { page, tools } = await visit(site, "?autopilot&seed=1");
  await tools.send("Performance.enable");
  async function clocks() {
    const { metrics } = await tools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const costs = [];
  for (let tries = 0; costs.length < SECONDS; tries++) {
    if (tries === 4 * SECONDS) throw new Error("The machine is too busy for the game to run.");
    const before = await clocks();
    await page.waitForTimeout(1000);
    const after = await clocks();
    const frames = FRAMES_PER_SECOND * (after.Timestamp - before.Timestamp);
    const hasStalled = (await page.textContent("#announcer")).includes("Paused");
    if (hasStalled) await page.keyboard.press("Space");
    else costs.push((1000 * (after.TaskDuration - before.TaskDuration)) / frames);
  }
  return median(costs);
}

async function timeToReload(page) {
  const times = [];
  while (times.length < 5) {
    await page.reload();
    await until(() => page.evaluate(() => window.firstPicture), "a picture");
    times.push(await page.evaluate(() => window.firstPicture));
  }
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

const site = await startBrowser();
try {
  const slowed = `with the CPU slowed ${SLOWDOWN} times`;
  await printYears(site, process.argv[2]);
  const start = await timeToFirstPicture(site);
  console.log(`| the page's first picture, ${slowed} | ${start.toFixed(0)} ms |`);
  console.log(`| a frame of the page, ${slowed} | ${(await costOfFrame(site)).toFixed(1)} ms |`);
} finally {
  await site.stop();
}
