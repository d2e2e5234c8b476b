// Times the page with the CPU slowed as on a cheap phone, and prints rows of a Markdown table.
// scripts/bench runs it; docs/performance.md describes each figure.

import { startBrowser, until } from "../tests/web/browser.js";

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

const site = await startBrowser();
try {
  const slowed = `with the CPU slowed ${SLOWDOWN} times`;
  const start = await timeToFirstPicture(site);
  console.log(`| the page's first picture, ${slowed} | ${start.toFixed(0)} ms |`);
  console.log(`| a frame of the page, ${slowed} | ${(await costOfFrame(site)).toFixed(1)} ms |`);
} finally {
  await site.stop();
}
