// The page as an app: installing it, playing without the server, and updates.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { chromiumPath, startServer, until } from "./browser.js";
import { ROOT, SITE } from "./places.js";
import { ENDLESS, native, tabTest } from "./tab_test.js";

const scratch = mkdtempSync(`${tmpdir()}/snake-offline-`);
after(() => rmSync(scratch, { recursive: true }));

const versionOf = (site) => readdirSync(site).find((name) => name.startsWith("v-"));

/** The site as the build would make it after a change to its code. */
function anotherVersion(name) {
  const site = `${scratch}/${name}`;
  cpSync(SITE, site, { recursive: true });
  renameSync(`${site}/${versionOf(SITE)}`, `${site}/code`);
  rmSync(`${site}/index.html`);
  rmSync(`${site}/worker.js`);
  appendFileSync(`${site}/code/main.js`, `window.edition = "${name}";`);
  const command = 'source packaging/web/build.sh && seal_version "$0"';
  execFileSync("bash", ["-c", command, site], { cwd: ROOT });
  return site;
}

/** A test whose tab has a server of its own, which lets browsers cache everything for a day. */
function hostedTest(name, run) {
  tabTest(name, {}, async (tab, newTab) => {
    const host = { read: (file) => readFile(`${SITE}/${file}`) };
    const server = await startServer((file) => host.read(file), {
      "cache-control": "max-age=86400",
    });
    const moved = (it) => Object.assign(it, { address: server.address });
    try {
      await run(moved(tab), Object.assign(host, server), async () => moved(await newTab()));
    } finally {
      server.stop();
    }
  });
}

const isKept = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const edition = (tab) => tab.page.evaluate(() => window.edition);

/** Has the browser look for an update now, and gives what became of it. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => (installing.onstatechange = changed));
    }
    return installing.state;
  });

test("Chromium finds it installable", async () => {
  const server = await startServer();
  // It installs nothing in a private window, as the other tests' are.
  const context = await chromium.launchPersistentContext(`${scratch}/profile`, {
    executablePath: chromiumPath(),
    args: ["--disable-gpu"],
  });
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const faults = async () =>
      (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
    await page.goto(`${server.address}licence.txt`);
    assert.notDeepEqual(await faults(), []);
    await page.goto(server.address);
    assert.deepEqual(await faults(), []);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  } finally {
    await context.close();
    server.stop();
  }
});

hostedTest("after one visit it plays with the server gone", async (tab, host, newTab) => {
  await tab.open("");
  await isKept(tab);
  host.stop();
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Network.clearBrowserCache");
  const challenge = native("share", `${ROOT}tests/samples/modes/stones.replay`).trim();
  for (const [link, greeting] of [
    [`?trace&${ENDLESS}`, /Catch the flies/],
    [`index.html?trace#${challenge}`, /challenge|to beat/i],
  ]) {
    const offline = await newTab();
    await offline.page.goto(host.address + link);
    await offline.hears(greeting);
    await offline.start();
    assert.equal(await offline.page.evaluate(() => document.fonts.size), 1);
  }
});

hostedTest("a visit refills the caches that another page has cleared", async (tab, host) => {
  await tab.open("");
  await isKept(tab);
  const [name] = await tab.page.evaluate(() => caches.keys());
  const countKept = () =>
    tab.page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
  const whole = await countKept();
  await tab.page.evaluate((name) => caches.delete(name), name);
  await tab.open("seed=1");
  await until(async () => (await countKept()) === whole, "the cache to fill");
  host.stop();
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Network.clearBrowserCache");
  await tab.open(ENDLESS);
  await tab.start();
});

hostedTest("an update leaves a game alone, and the next start has it", async (tab, host) => {
  await tab.open(ENDLESS);
  await isKept(tab);
  await tab.page.reload();
  for (const name of ["second", "third"]) {
    const site = anotherVersion(name);
    await tab.hears(/./);
    const before = await edition(tab);
    await tab.press("Space");
    await tab.goesOn();
    host.read = (file) => readFile(`${site}/${file}`);
    assert.equal(await update(tab), "activated");
    await tab.goesOn();
    assert.equal(await edition(tab), before);
    await tab.page.reload();
    await tab.hears(/Paused/);
    assert.equal(await edition(tab), name);
  }
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 2);
});

for (const [fault, ending, sabotage] of [
  ["a missing file", "font.woff2", () => Promise.reject(new Error("missing"))],
  ["half a module", "snake.wasm", async (whole) => (await whole).subarray(0, 1000)],
  ["the old page", "index.html", () => readFile(`${SITE}/index.html`)],
]) {
  hostedTest(`an update with ${fault} is not taken until it is whole`, async (tab, host) => {
    const site = anotherVersion(ending);
    const read = (file) => readFile(`${site}/${file}`);
    await tab.open(ENDLESS);
    await isKept(tab);
    host.read = (file) => (file.endsWith(ending) ? sabotage(read(file)) : read(file));
    assert.equal(await update(tab), "redundant");
    await tab.open(ENDLESS);
    assert.equal(await edition(tab), undefined);

    host.read = read;
    await until(async () => {
      await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
      await tab.open(ENDLESS);
      return (await edition(tab)) === ending;
    }, "the whole update");
  });
}

hostedTest("without a service worker, a warm cache mixes no versions", async (tab, host) => {
  await tab.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await tab.open("");
  const site = anotherVersion("warm");
  const asked = [];
  host.read = (file) => (asked.push(file), readFile(`${site}/${file}`));
  await tab.open("seed=2");
  assert.equal(await edition(tab), "warm");
  assert.ok(asked.includes(`${versionOf(site)}/snake.wasm`));
});
