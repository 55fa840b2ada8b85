// The home page's service worker. The network comes first, because a server may change which games it lists.
// The page itself puts its files in the cache.
export {};

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const kept = async (): Promise<Response> =>
    (await caches.match(request, { cacheName: self.registration.scope, ignoreSearch: true })) ?? Response.error();
  event.respondWith(fetch(request).catch(kept));
});
