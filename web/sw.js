// Keeps one version of the site for playing offline. `scripts/web` fills in the names.
//
// The page is asked of the network first, so a new version shows at the next visit. All else lies in a
// folder that is named for its contents, so a kept copy is never stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ").map((name) => `${VERSION}/${name}`);
/** It is fetched and kept only when the page asks for it. */
const ON_DEMAND = `${VERSION}/code-editor.js`;
const PAGE = "index.html";
/** Other sites, and other copies of this one, may share the caches. */
const FAMILY = `emberdeep ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
/** How long the network has to answer before the kept page is shown, in milliseconds. */
const PATIENCE = 3000;

async function keepAll() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // Some hosts redirect to the folder, and a browser refuses a kept answer that was redirected.
  const text = await page.text();
  if (!text.includes(VERSION)) throw new Error("the site is being replaced");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request | string} request */
function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request} request */
async function newestPage(request) {
  const fetched = fetch(new Request(request, { cache: "no-cache" }));
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fetched.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await kept(PAGE)) ?? fetched);
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const answer = await fetch(request);
  const copy = answer.clone();
  // With no room for it, it still serves this visit.
  if (answer.ok) await caches.open(CACHE).then((cache) => cache.put(request, copy)).catch(() => {});
  return answer;
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (path === "" || path === PAGE) {
    event.respondWith(newestPage(request));
  } else if (FILES.includes(path)) {
    event.respondWith(kept(request).then((answer) => answer ?? fetch(request)));
  } else if (path === ON_DEMAND) {
    event.respondWith(kept(request).then((answer) => answer ?? fetchAndKeep(request)));
  }
});
