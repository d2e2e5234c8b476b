// The service worker caches one complete version of the site, and serves it without a network.
//
// Nothing here reloads an open page. So a new version takes over at once for the pages that open
// later, and never disturbs a game in progress.

/* global VERSION, FILES -- scripts/web defines them */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
// The cache's name includes our folder, since the host may have other sites or copies of Snake.
const PREFIX = `snake ${HOME} `;

/** @param {[string, string]} file its name, and the digest that it must have, if any */
async function download([name, integrity]) {
  const response = await fetch(name, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  const body = await response.blob();
  if (HOME + name === PAGE && !(await body.text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  // Copy the response, because a browser refuses a cached page that came through a redirect.
  return { name, copy: new Response(body, response) };
}

/** @param {string} address */
const lastPart = (address) => address.slice(address.lastIndexOf("/") + 1);

/** The files to cache. A language's catalogue is included only if some version has cached it. */
async function listWanted() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const keptNames = kept.flat().map((request) => lastPart(request.url));
  return Object.entries(FILES).filter(
    ([name]) => !name.endsWith(".mo") || keptNames.includes(lastPart(name)),
  );
}

/** @param {string} code the language whose catalogue a page has just loaded */
async function keepCatalogue(code) {
  const name = `${VERSION}/${code}.mo`;
  const cache = await caches.open(PREFIX + VERSION);
  if (name in FILES && !(await cache.match(name))) {
    await cache.put(name, (await download([name, FILES[name]])).copy);
  }
}

/** Caches all the wanted files of this version, or none of them. */
async function fillCache() {
  const files = await Promise.all((await listWanted()).map(download));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(files.map(({ name, copy }) => cache.put(name, copy)));
}

/** If this fails, the previous version stays, and the browser tries again at the next visit. */
async function install() {
  await fillCache();
  await worker.skipWaiting();
}

/** Refills the cache, which any page of this host can delete. The next visit retries a failure. */
async function refillCache() {
  const find = (/** @type {string} */ name) => caches.match(name, { cacheName: PREFIX + VERSION });
  const kept = await Promise.all((await listWanted()).map(([name]) => find(name)));
  if (kept.includes(undefined)) await fillCache().catch(() => {});
}

/** Deletes all old versions except the newest, which a page may still be loading. */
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
