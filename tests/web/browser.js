// Serves the site from a folder of a local server, and opens it in the system's Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { SITE } from "./places.js";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A static host. `read` gives the file with a name, or nothing. */
export async function startServer(read = (name) => readFile(`${SITE}/${name}`), headers = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && (await read(name).catch(() => null));
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const chromiumPath = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

export async function startBrowser() {
  const server = await startServer();
  const executablePath = chromiumPath();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  return {
    browser,
    address: server.address,
    async stop() {
      await browser.close();
      server.stop();
    },
  };
}

/** The limit only keeps a failure from hanging. */
export async function until(condition, what) {
  for (const giveUp = Date.now() + 30000; !(await condition()); await sleep(20)) {
    assert.ok(Date.now() < giveUp, `gave up waiting for ${what}`);
  }
}
