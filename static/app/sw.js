// Keeps one release of the site for use with no network. See docs/hosting.md.
"use strict";

// scripts/lib/seal-release fills these two in.
const RELEASE = "";
const FILES = [""];

/** These keep their names from release to release, so the network's copy comes first. */
const CHANGING = ["index.html", "billiards.html", "network.json"];
/** How long a weak connection may hold up a file that is also in the cache. */
const PATIENCE_MS = 3000;
/** The waits before each further try at a download. After those, offline.js starts again. */
const RETRY_PAUSES_MS = [300, 1500];
/** A download that takes this long counts as dropped. */
const STALLED_MS = 90_000;
/** Earlier releases are kept for tabs that are in the middle of a network game. */
const EARLIER_RELEASES = 2;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites share the origin, and one of them may be another Parlour.
const prefix = `parlour ${scope} `;

/**
 * @param {string} file
 * @returns {Promise<Response>} this release's copy, read to its end
 */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache", signal: AbortSignal.timeout(STALLED_MS) });
  const body = await response.blob();
  // Half way through a deployment, a host may still serve another release's page.
  const isOurs = !file.endsWith(".html") || (await body.text()).includes(`content="${RELEASE}"`);
  if (!response.ok || !isOurs) throw new Error(`${file} is not part of release ${RELEASE}`);
  // A new response, because one that was redirected may not answer a navigation.
  return new Response(body, { headers: { "content-type": body.type } });
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function downloadPatiently(file) {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await download(file);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return download(file);
}

/**
 * Fetches what the cache lacks. Nothing is stored until all has come, so no release is kept in part.
 * @returns {Promise<void>}
 */
async function fill() {
  const copies = await Promise.all(FILES.map((file) => cached(file, RELEASE)));
  const missing = FILES.filter((_, index) => !copies[index]);
  const responses = await Promise.all(missing.map(downloadPatiently));
  const cache = await caches.open(prefix + RELEASE);
  await Promise.all(missing.map((file, index) => cache.put(file, responses[index])));
}

/** @returns {Promise<void>} */
async function install() {
  await fill();
  // An open tab finds its own files among the earlier releases, so there is nothing to wait for.
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} the other releases in the cache, newest first */
async function otherReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return ours.map((name) => name.slice(prefix.length)).filter((release) => release !== RELEASE).reverse();
}

/** @returns {Promise<void>} */
async function activate() {
  const stale = (await otherReleases()).slice(EARLIER_RELEASES);
  await Promise.all(stale.map((release) => caches.delete(prefix + release)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {string} release
 * @returns {Promise<Response | undefined>}
 */
function cached(file, release) {
  return caches.match(file, { cacheName: prefix + release });
}

/**
 * @param {string} file
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function networkFirst(file, request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  // A school's filter or a renamed repository answers with an error page, which is no better than silence.
  const answered = fresh.then((response) => (response.status < 400 ? response : undefined), () => undefined);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answered, tooSlow])) ?? (await cached(file, RELEASE)) ?? fresh;
}

/**
 * Code is named by its contents, so any release's copy is the right one.
 * @param {string} file
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function cacheFirst(file, request) {
  for (const release of [RELEASE, ...(await otherReleases())]) {
    const response = await cached(file, release);
    if (response) return response;
  }
  return fetch(request);
}

/**
 * Opening the app need not wait for the network: a newer release is fetched behind it, for next time.
 * A reload asks for that release, and a link may have come from it.
 * @param {Request} request
 * @returns {boolean}
 */
function isPlainStart({ mode, cache, referrer, url }) {
  return mode === "navigate" && cache === "default" && !referrer.startsWith(scope) && !url.includes("?");
}

/**
 * @param {string} file
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(file, request) {
  if (!CHANGING.includes(file)) return cacheFirst(file, request);
  const wanted = new URL(request.url).searchParams.get("release") ?? (isPlainStart(request) && RELEASE);
  return (wanted && (await cached(file, wanted))) || networkFirst(file, request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  // A page that was loading as this worker took over has been missed.
  const isFilled = Promise.all([fill(), worker.clients.claim()]).then(() => true, () => false);
  event.waitUntil(isFilled.then((answer) => event.ports[0]?.postMessage(answer)));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index";
  // GitHub Pages also serves a page without its ending.
  const file = FILES.includes(`${name}.html`) ? `${name}.html` : name;
  // A folder below ours is another site.
  if (!file.includes("/")) event.respondWith(respond(file, event.request));
});
