import { readdirSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILD = `${ROOT}build`;
export const SITE = `${BUILD}/site`;
export const ONE_FILE = pathToFileURL(`${BUILD}/snake.html`);
export const SNAKE = `${BUILD}/test/snake`;
export const SCREENSHOTS = `${BUILD}/screenshots`;

/** Every file that is served, by its path within the site. */
export const siteFiles = (folder = "") =>
  readdirSync(`${SITE}/${folder}`, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? siteFiles(`${folder}${entry.name}/`) : folder + entry.name,
  );
