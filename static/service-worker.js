// Keeps one whole build for offline use.
//
// A build's code lies in a folder named after its hash, so the files of two builds cannot mix. The few files
// beside that folder name it, and come from the network when it answers: a new deployment shows at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by scripts/stamp.js. @type {{ id: string, integrities: Record<string, string> }} */
const build = { id: "", integrities: {} };

const NETWORK_PATIENCE_MS = 3000;
const scope = worker.registration.scope;
const cachePrefix = `gridgolf ${scope} `;
const cacheName = cachePrefix + build.id;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  if (/^lib-[0-9a-f]+\//.test(path)) event.respondWith(cacheFirst(event.request));
  else if (Object.hasOwn(build.integrities, path)) event.respondWith(networkFirst(event.request, path));
});

/** `addAll` stores all or nothing, so a half-uploaded deployment leaves the last one in charge. */
async function storeBuild() {
  const cache = await caches.open(cacheName);
  const files = Object.entries(build.integrities);
  try {
    await cache.addAll(files.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(cacheName);
    throw error;
  }
  await worker.skipWaiting();
}

/** The build before this one stays, since a tab that is still open may yet ask for its files. */
async function dropOldBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function cacheFirst(request) {
  return (await caches.match(request)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function networkFirst(request, path) {
  const stored = await caches.match(scope + path, { cacheName });
  if (!stored) return fetch(request);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(NETWORK_PATIENCE_MS) });
    if (response.status < 400) return response;
  } catch {
    // Offline, or as good as.
  }
  // A copy, because a navigation refuses a response that came by a redirect, as index.html does on some hosts.
  return new Response(stored.body, stored);
}
