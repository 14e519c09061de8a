// Keeps one whole version of the site, so that it works with no network. It runs none of the application.
//
// A new version is stored beside the one in use, and fails as a whole if any file is missing or wrong. It
// takes over once no tab has the old one open, or as the only tab goes to the home page. The site's copy
// of this file begins with `VERSION`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** Those that the drills need. The others are fetched when play first comes near an ending. */
const FIRST_TABLES = ["pool", "english"];

/**
 * A phone's tabs are seldom closed, so a new version is let in on the way to the home page. That needs a page
 * that fetches nothing: a request at the wrong instant makes Chromium put it off, perhaps until a game is on.
 * It leaves by the home page's other address, which does not lead here again.
 */
const HAND_OVER = `<!doctype html><title>kingme</title><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><script>
  const { serviceWorker } = navigator;
  const goOn = () => location.replace("index.html" + location.search + location.hash);
  serviceWorker.oncontrollerchange = serviceWorker.onmessage = goOn;
  setTimeout(goOn, 3000);
  serviceWorker.ready.then(({ waiting }) => (waiting ? waiting.postMessage("take over") : goOn()));
</script>`;

/** @param {string} html */
const asPage = (html) => new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });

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
  return asPage(html);
}

/**
 * @param {string} path
 * @param {string | undefined} integrity
 */
function fetchFile(path, integrity) {
  // The page has just fetched most of them. But the browser's cache may hold a copy that was cut short.
  return fetch(SITE + path, { integrity }).catch(() => fetch(SITE + path, { integrity, cache: "reload" }));
}

/** Stores whatever this version lacks, but for its tables. */
async function storeFiles() {
  const cache = await caches.open(cacheName(VERSION.name));
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...VERSION.pages, ...Object.keys(VERSION.assets)].filter((path) => !kept.has(SITE + path));
  const results = await Promise.allSettled(
    missing.map(async (path) => {
      const integrity = VERSION.assets[path];
      await cache.put(SITE + path, await (integrity ? fetchFile(path, integrity) : fetchPage(path)));
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

const storeTables = () => Promise.all(FIRST_TABLES.map((rules) => tables(`${VERSION.tablesName}/${rules}.bin`)));

async function install() {
  // The version in use has its tables, so the next must not take over without its own.
  if (worker.registration.active) await storeTables();
  await storeFiles().catch(async (problem) => {
    // A part is of no use, and takes room that games may need.
    await caches.delete(cacheName(VERSION.name));
    throw problem;
  });
}

async function activate() {
  const own = [VERSION.name, VERSION.tablesName].map(cacheName);
  const others = (await caches.keys()).filter((name) => name.startsWith(cacheName("")) && !own.includes(name));
  // A later version may be storing itself just now.
  const isLatest = !worker.registration.installing && !worker.registration.waiting;
  if (isLatest) await Promise.all(others.map((name) => caches.delete(name)));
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
  if (Object.hasOwn(VERSION.tables, path)) return tables(path);
  if (path === "" && request.mode === "navigate" && worker.registration.waiting) return asPage(HAND_OVER);
  const kept = await caches.match(SITE + path.replace(/index\.html$/, ""), { cacheName: cacheName(VERSION.name) });
  if (kept) return kept;
  if (request.mode !== "navigate") return fetch(request);
  // A page's addresses are relative to its folder, so it is shown only there.
  if (VERSION.pages.includes(`${path}/`)) return Response.redirect(`${SITE}${path}/${search}`);
  const found = await fetch(request).catch(() => undefined);
  return found && found.status !== 404 ? found : Response.redirect(`${SITE}missing/?${new URLSearchParams({ path })}`);
}

/** It is safe only if the tab that asks is the only one. @param {ExtendableMessageEvent["source"]} asker */
async function takeOver(asker) {
  // The page that the tab has just left is counted for a moment longer.
  for (const wait of [0, 100, 300]) {
    await new Promise((done) => setTimeout(done, wait));
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(SITE)).length === 1) return worker.skipWaiting();
  }
  asker?.postMessage("not now");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
  if (event.data !== "fill up") return;
  // The files too, since another site of this origin may have emptied the caches. And a page that was
  // still on its way when this worker began has not been claimed.
  event.waitUntil(Promise.allSettled([worker.clients.claim(), storeFiles(), storeTables()]));
});
