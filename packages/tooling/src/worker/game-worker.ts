// A game's service worker. It serves one whole build from the device, and never mixes the files of two.
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: PrecacheEntry[];

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", async ({ data }) => {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  // Another tab could be in the middle of a game, and still need the old build's files.
  const isAlone = windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (data === "take-over" && isAlone) await self.skipWaiting();
});
