// The page in other languages: choosing one, fetching only that one, and doing without it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { startServer, until } from "./browser.js";
import { ONE_FILE, SITE } from "./places.js";
import { PHONE, tabTest } from "./tab_test.js";

const GERMAN = /Fang die Fliegen/;
const pageLanguage = (tab) => tab.page.evaluate(() => document.documentElement.lang);

/** A test whose server notes the catalogues that it is asked for, and can withhold them. */
function hostedTest(name, options, run) {
  tabTest(name, options, async (tab) => {
    const host = { asked: new Set(), withholds: false };
    const server = await startServer(async (file) => {
      if (file.endsWith(".mo")) host.asked.add(file.slice(-5, -3));
      return file.endsWith(".mo") && host.withholds ? null : readFile(`${SITE}/${file}`);
    });
    tab.address = server.address;
    try {
      await run(tab, Object.assign(host, server));
    } finally {
      server.stop();
    }
  });
}

const isCatalogueKept = (tab) =>
  tab.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.some((request) => request.url.endsWith(".mo"));
  });

hostedTest(
  "a visit fetches the browser's language alone, which then works offline",
  { locale: "de-CH" },
  async (tab, host) => {
    await tab.open("seed=1");
    assert.match(await tab.said(), GERMAN);
    assert.equal(await pageLanguage(tab), "de");
    assert.doesNotMatch(await tab.page.getAttribute("canvas", "aria-label"), /arrow keys/);
    await until(() => isCatalogueKept(tab), "the catalogue to be kept");
    assert.deepEqual([...host.asked], ["de"]);
    host.stop();
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Network.clearBrowserCache");
    await tab.open("seed=1");
    await tab.hears(GERMAN);
  },
);

hostedTest(
  "a language that Snake lacks gives English, and no catalogue",
  { locale: "nl" },
  async (tab, host) => {
    await tab.open("seed=1");
    await tab.hears(/Catch the flies/);
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    assert.deepEqual([...host.asked], []);
  },
);

hostedTest("a choice in Options takes effect at once, and outlasts a reload", {}, async (tab) => {
  await tab.open("seed=1");
  await tab.press("Escape");
  await tab.choose("Options", "Look");
  await tab.focus("Language");
  await tab.press("ArrowRight ArrowRight ArrowRight");
  await tab.hears(/Sprache: Deutsch/);
  await tab.open("seed=1");
  await tab.hears(GERMAN);
});

hostedTest(
  "a catalogue that does not come is reported, and the game plays",
  {},
  async (tab, host) => {
    host.withholds = true;
    await tab.open("seed=1&language=fr");
    await tab.hears(/Cannot download that language\. Are you online\? \(the server answered 404/);
    assert.equal(await pageLanguage(tab), "en");
    await tab.start();
    tab.faults = tab.faults.filter((fault) => !fault.includes("404"));
  },
);

tabTest(
  "a mistake in the link is shown in the link's language, and logged in English",
  {},
  async (tab) => {
    await tab.open("speed=99&language=de");
    await tab.hears(/Im Link: .*99/);
    assert.match(tab.warnings[0], /^In the link: speed accepts/);
  },
);

tabTest("snake.html holds every language", PHONE, async (tab) => {
  tab.address = ONE_FILE.href;
  await tab.page.context().setOffline(true);
  for (const code of ["es", "pt", "fr", "de", "ru", "ja", "zh", "ar"]) {
    await tab.open(`seed=1&language=${code}`);
    assert.equal(await pageLanguage(tab), code);
    assert.doesNotMatch(await tab.said(), /Catch the flies/);
    await tab.photograph(`language-${code}`);
  }
});
