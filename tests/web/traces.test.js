// The module that ships plays exactly as the native program does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { Wasm } from "../../src/platform/web/page/wasm.js";
import { native } from "./games.js";
import { SITE, siteFiles } from "./places.js";

const FRAMES = 600;
const MAZES = ["none", "none", "none", "corners", "thicket", "rooms", "hedges"];
const MODES = ["classic", "rush", "frenzy", "stones", "portals", "restless", "peaceful"];

function rulesFor(seed) {
  return {
    seed: (seed * 2654435761) % 2 ** 32,
    width: 6 + ((seed * 7) % 40),
    height: 6 + ((seed * 11) % 30),
    maze: MAZES[seed % MAZES.length],
    walls: seed % 3 ? "solid" : "wrap",
    speed: 1 + (seed % 24),
    "initial-length": 1 + (seed % 4),
    "length-increment": 1 + (seed % 9),
    "max-flies": 1 + (seed % 10),
    steering: seed % 2 ? "absolute" : "relative",
    scoring: seed % 5 ? "flies" : "length-squared",
    mode: MODES[Math.floor(seed / MAZES.length) % MODES.length],
    goal: seed % 11 ? 0 : 5,
  };
}

const RIVALS = ["easy", "normal", "hard"];

function roundFor(seed) {
  return { ...rulesFor(seed), mode: "classic", rival: RIVALS[seed % RIVALS.length] };
}

async function traceInWasm(bytes, rules) {
  const lines = [];
  const wasm = new Wasm();
  const silent = (known = {}) => new Proxy(known, { get: (_, name) => known[name] ?? (() => 0) });
  const services = silent({ trace: (line) => lines.push(wasm.readString(line)) });
  await wasm.load(bytes, {
    canvas: silent(),
    storage: silent(),
    sound: silent(),
    languages: silent(),
    services,
  });
  const link = new URL(`http://127.0.0.1/?autopilot&trace&${new URLSearchParams(rules)}`);
  const snake = wasm.startGame(link, false, false);
  wasm.exports.tick(snake, 0); // the clock starts with the second tick
  for (let time = 0; time <= (FRAMES / 24) * 1000; time += 250) wasm.exports.tick(snake, time);
  return lines.join("");
}

test("200 seeded games and 30 rounds give the same traces natively and in WebAssembly", async () => {
  const bytes = readFileSync(`${SITE}/${siteFiles().find((name) => name.endsWith(".wasm"))}`);
  for (let seed = 1; seed <= 230; seed++) {
    const rules = seed <= 200 ? rulesFor(seed) : roundFor(seed);
    const flags = Object.entries(rules).map(([name, value]) => `--${name}=${value}`);
    const command = ["simulate", "--autopilot", "--trace=-", `--frames=${FRAMES}`, ...flags];
    assert.equal(await traceInWasm(bytes, rules), native(...command), flags.join(" "));
  }
});

test("a first visit is at most 200 KiB gzipped, and a language adds at most 26", (context) => {
  const kibibytesOf = (name) => gzipSync(readFileSync(`${SITE}/${name}`)).length / 1024;
  const isCatalogue = (name) => name.endsWith(".mo");
  const isFetched = (name) => !isCatalogue(name) && !/^(licence|icon)\./.test(name);
  const english = siteFiles()
    .filter(isFetched)
    .reduce((sum, name) => sum + kibibytesOf(name), 0);
  const language = Math.max(...siteFiles().filter(isCatalogue).map(kibibytesOf));
  context.diagnostic(`${english.toFixed(1)} KiB in English, and up to ${language.toFixed(1)} more`);
  assert.ok(english <= 200);
  assert.ok(language <= 26);
});
