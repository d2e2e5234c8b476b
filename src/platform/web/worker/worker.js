// The service worker, which keeps one whole version of the site and serves it without a network.
//
// A page has all that it needs once it has started, and nothing here reloads it. So a new version
// takes over at once for the pages that open later, and never touches a game in progress.

/* global VERSION, FILES -- scripts/web defines them */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
// Other folders of this host may have their own Snake, or another site's caches.
const PREFIX = `snake ${HOME} `;

/** @param {[string, string]} file its name, and the digest that it must have, if any */
async function download([name, integrity]) {
  const response = await fetch(name, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  const body = await response.blob();
  if (HOME + name === PAGE && !(await body.text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  // A copy, because a browser refuses a page that came by a redirect.
  return { name, copy: new Response(body, response) };
}

/** @param {string} address */
const lastPart = (address) => address.slice(address.lastIndexOf("/") + 1);

/** The files to keep: all but the catalogues of languages that no version here has been played in. */
async function listWanted() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const keptNames = kept.flat().map((request) => lastPart(request.url));
  return Object.entries(FILES).filter(
    ([name]) => !name.endsWith(".mo") || keptNames.includes(lastPart(name)),
  );
}

/** @param {string} code of the language that a page has taken on */
async function keepCatalogue(code) {
  const name = `${VERSION}/${code}.mo`;
  const cache = await caches.open(PREFIX + VERSION);
  if (name in FILES && !(await cache.match(name))) {
    await cache.put(name, (await download([name, FILES[name]])).copy);
  }
}

/** Keeps all the wanted files of this version, or none. */
async function fillCache() {
  const files = await Promise.all((await listWanted()).map(download));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(files.map(({ name, copy }) => cache.put(name, copy)));
}

/** If it fails, the version before stays, and the browser tries again at the next visit. */
async function install() {
  await fillCache();
  await worker.skipWaiting();
}

/** Any page of this host can delete our cache. If this fails, the next visit tries again. */
async function refillCache() {
  const find = (/** @type {string} */ name) => caches.match(name, { cacheName: PREFIX + VERSION });
  const kept = await Promise.all((await listWanted()).map(([name]) => find(name)));
  if (kept.includes(undefined)) await fillCache().catch(() => {});
}

/** The version before this one stays, for a page that is still loading. */
async function dropOldVersions() {
  const isOther = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const others = (await caches.keys()).filter(isOther);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const kept =
    (await caches.match(address === HOME ? PAGE : address, { cacheName: PREFIX + VERSION })) ??
    (address.startsWith(`${HOME}v-`) ? await caches.match(address) : undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("message", (event) =>
  event.waitUntil(keepCatalogue(event.data).catch(() => {})),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refillCache());
});
