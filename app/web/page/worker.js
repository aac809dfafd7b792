// Keeps the site for working offline. The build puts `version` and `essentials` before this.
/* global version, essentials */

const scope = self.registration.scope;
const cacheName = `${scope} ${version}`;
// On a crowded network, the site that is kept is better than a wait.
const patience = 2500;

async function keepEssentials() {
  const cache = await caches.open(cacheName);
  await cache.addAll(essentials.map((name) => new Request(name, { cache: name.includes("/") ? "default" : "reload" })));
  // Unpacking would take a fifth of every start.
  for (const packed of essentials.filter((name) => name.endsWith(".bin"))) {
    const bytes = (await cache.match(packed)).body.pipeThrough(new DecompressionStream("gzip"));
    await cache.put(packed, new Response(bytes, { headers: { "Content-Type": "application/wasm", Unpacked: "yes" } }));
  }
  await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(keepEssentials()));

self.addEventListener("activate", (event) => {
  const dropOlder = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
    }
    await self.clients.claim();
  };
  event.waitUntil(dropOlder());
});

/** The page names its version's folder, so only it can be out of date. @param {Request} request */
async function newestPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache" }).catch(() => undefined);
  const page = await Promise.race([fetched, new Promise((giveUp) => setTimeout(giveUp, patience))]);
  return page?.ok && !page.redirected ? page : ((await caches.match("index.html", { cacheName })) ?? fetch(request));
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.includes("/font-")) cache.put(request, response.clone());
  return response;
}

self.addEventListener("fetch", (event) => {
  const name = event.request.url.slice(scope.length).split(/[?#]/)[0];
  if (name === "" || name === "index.html") event.respondWith(newestPage(event.request));
  else if (name.startsWith("app-") || essentials.includes(name)) event.respondWith(keptOrFetched(event.request));
});
