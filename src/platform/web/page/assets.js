// The files that the page loads. For the site, esbuild copies each imported file next to the
// script, and the import gives its name. For snake.html, it gives a data: URL of the whole file.

import catalogues from "catalogues.js";
import font from "font.woff2";
import module from "snake.wasm";

/** @type {Record<string, string>} */
const ASSETS = { "font.woff2": font, "snake.wasm": module, ...catalogues };

/** @param {string} name */
export const assetUrl = (name) => new URL(ASSETS[name], import.meta.url).href;

/** @param {string} name */
export async function fetchAsset(name) {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}
