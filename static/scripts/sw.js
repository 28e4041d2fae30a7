// Serves one whole release from the cache. The build puts RELEASE, its version and files, before this text.
// A new release waits until the player accepts it or has closed every tab.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share the origin, and with it the caches. */
const FAMILY = `critlab ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

/** A host may answer any address with its own page, which must not be kept in a file's place.
 * @param {string} file @param {RequestCache} cache @returns {Promise<Response>} */
async function fetchWhole(file, cache) {
  const response = await fetch(file, { cache });
  const isPage = response.headers.get("content-type")?.startsWith("text/html") ?? false;
  if (response.ok && isPage === (file === "./")) return response;
  if (cache === "default") return fetchWhole(file, "reload");
  throw new TypeError(`${file}: ${response.status}`);
}

async function fetchRelease() {
  const cache = await caches.open(CACHE);
  // A file in the release's own folder never changes, so the browser's copy will do.
  const keep = async (/** @type {string} */ file) =>
    cache.put(file, await fetchWhole(file, file.startsWith("app-") ? "default" : "no-cache"));
  await Promise.all(RELEASE.files.map(keep)).catch(async (error) => {
    await caches.delete(CACHE);
    throw error;
  });
}

/** Another tab may still run an earlier release, and will then need that one's worker and data. */
async function dropEarlierReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(dropEarlierReleases)),
);
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
