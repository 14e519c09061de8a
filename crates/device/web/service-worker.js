// Keeps one whole version of the site, so that it works with no network. It runs none of the application.
//
// A new version is stored beside the one in use, and fails as a whole if any file is missing or wrong. It
// takes over once no tab has the old one open. The site's copy of this file begins with `VERSION`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** Those that the drills need. The others are fetched when play first comes near an ending. */
const FIRST_TABLES = ["pool", "english"];

/** Other sites of this origin share its caches. @param {string} name */
const cacheName = (name) => `${SITE} ${name}`;

/** @param {string} path */
async function fetchPage(path) {
  const response = await fetch(SITE + path, { cache: "no-cache" });
  // Not by its checksum, since some hosts add to a page.
  const html = await response.text();
  if (!response.ok || !html.includes(`${VERSION.name}/`) || !html.includes("</html>")) {
    throw new Error(`${path} is not this version's`);
  }
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/**
 * @param {string} path
 * @param {string | undefined} integrity
 */
function fetchFile(path, integrity) {
  // The page has just fetched most of them. But the browser's cache may hold a copy that was cut short.
  return fetch(SITE + path, { integrity }).catch(() => fetch(SITE + path, { integrity, cache: "reload" }));
}

async function install() {
  const cache = await caches.open(cacheName(VERSION.name));
  const pages = VERSION.pages.map(async (path) => cache.put(SITE + path, await fetchPage(path)));
  const assets = Object.entries(VERSION.assets).map(async ([path, integrity]) =>
    cache.put(SITE + path, await fetchFile(path, integrity)),
  );
  const failure = (await Promise.allSettled([...pages, ...assets])).find((result) => result.status === "rejected");
  if (!failure) return;
  await caches.delete(cacheName(VERSION.name));
  throw failure.reason;
}

async function activate() {
  const own = [VERSION.name, VERSION.tablesName].map(cacheName);
  // A later version may be storing itself just now.
  const isLatest = !worker.registration.installing && !worker.registration.waiting;
  for (const name of isLatest ? await caches.keys() : []) {
    if (name.startsWith(cacheName("")) && !own.includes(name)) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} path */
async function tables(path) {
  const cache = await caches.open(cacheName(VERSION.tablesName));
  const kept = await cache.match(SITE + path);
  if (kept) return kept;
  const response = await fetchFile(path, VERSION.tables[path]);
  // With no room to keep them, they still serve this once.
  await cache.put(SITE + path, response.clone()).catch(() => {});
  return response;
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(SITE.length);
  if (path in VERSION.tables) return tables(path);
  const kept = await caches.match(SITE + path.replace(/index\.html$/, ""), { cacheName: cacheName(VERSION.name) });
  if (kept) return kept;
  if (request.mode !== "navigate") return fetch(request);
  // A page's addresses are relative to its folder, so it is shown only there.
  if (VERSION.pages.includes(`${path}/`)) return Response.redirect(`${SITE}${path}/${search}`);
  const found = await fetch(request).catch(() => undefined);
  return found && found.status !== 404 ? found : Response.redirect(`${SITE}missing/?${new URLSearchParams({ path })}`);
}

/** A tab that has nothing to lose asks for this. It is safe only if there is no other. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SITE)).length === 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver());
  if (event.data === "fetch tables") {
    event.waitUntil(Promise.allSettled(FIRST_TABLES.map((rules) => tables(`${VERSION.tablesName}/${rules}.bin`))));
  }
});
