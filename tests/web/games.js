// Games for the tests to play, in any browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

import { SNAKE } from "./places.js";

/** A link on which a snake that nobody steers goes round for a long time. */
export const ENDLESS = "seed=1&speed=4&walls=wrap";
/** A link on which it hits the wall within a second. */
export const BRIEF = "seed=1&speed=24";

/** A page that embeds snake.html as docs/browser.md says. */
export const COURSE_PAGE = `<!doctype html><link rel="icon" href="data:,"><h1>Week 1</h1>
<iframe src="snake.html?garden=2&trace" title="Snake" width="720" height="600"
        allow="clipboard-write; fullscreen; gamepad; web-share"></iframe>`;

/** The colour of the garden theme's main button, as a canvas holds it: 0xAABBGGRR. */
export const MAIN_BUTTON_PIXEL = 0xffc95727;

export const native = (...command) => execFileSync(SNAKE, command, { encoding: "utf8" });

/** What a command prints as JSON, a value a line. */
export const nativeLines = (...command) =>
  native(...command)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A stall pauses the game, so this takes a busy machine's stalls off the page's clock. */
export function hideStalls() {
  const realNow = performance.now.bind(performance);
  let [last, hidden] = [realNow(), 0];
  // The game is running while it waits for an animation frame or for a short timer.
  const waits = [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setTimeout", "clearTimeout"],
  ].map(([ask, cancel]) => {
    const [realAsk, realCancel, pending] = [window[ask], window[cancel], new Set()];
    window[ask] = (wake, ...rest) => {
      const id = realAsk((...given) => (wake(...given), pending.delete(id)), ...rest);
      if (!(rest[0] > 100)) pending.add(id);
      return id;
    };
    window[cancel] = (id) => (pending.delete(id), realCancel(id));
    return pending;
  });
  performance.now = () => {
    const now = realNow();
    hidden += waits.some((pending) => pending.size > 0) ? Math.max(0, now - last - 100) : 0;
    last = now;
    return now - hidden;
  };
}

/** A link with these rules on which a snake that nobody steers eats soon, `meals` times. */
export function scoringQuery(rules = "walls=solid", meals = 1) {
  const query = `width=6&height=12&speed=12&${rules}`;
  const flags = query.split("&").map((rule) => `--${rule}`);
  const results = nativeLines("simulate", ...flags, "--seed=1", "--games=200", "--frames=120");
  return `${query}&seed=${results.find((result) => result.eaten >= meals).seed}`;
}

/** A game from the desktop: its code, its score, and what the page says on opening it. */
export function challenge(...flags) {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  const played = native(
    "simulate",
    "--autopilot",
    "--frames=480",
    `--record=${folder}/game`,
    ...flags,
  );
  const code = native("share", `${folder}/game`).trim();
  rmSync(folder, { recursive: true });
  const { score } = JSON.parse(played);
  return { code, score, greeting: new RegExp(`A challenge! Score to beat: ${score}\\.`) };
}

/** A test of a trace line, for the headings of two snakes. */
export const bothHead = (first, second) => (line) =>
  line.heading === first && line.second.heading === second;
