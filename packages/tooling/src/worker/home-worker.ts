// The home page's service worker. The network comes first, because a server may change which games it lists.
// The page itself puts its files in the cache. A game's address comes here only until the game has a worker of its own.
import { unavailablePage } from "./unavailable-page.ts";

declare const self: ServiceWorkerGlobalScope;
/** The games' folders. */
declare const GAMES: string[];

/** How long the host has to answer: briefly if there is a copy to use instead, and otherwise as long as anyone waits. */
const PATIENCE_MS = { withCopy: 3000, withoutCopy: 20_000 };

const { scope } = self.registration;
/** Pages that came from the cache. Their files do too, so that they neither wait again nor mix two builds. */
const keptPages = new Set<string>();

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { method, mode, url, destination } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const { pathname, search, hash } = new URL(url);
  const path = pathname.slice(new URL(scope).pathname.length).replace(/(^|\/)index\.html$/, "$1");
  const isInGame = GAMES.some((game) => path.startsWith(`${game}/`));
  if (mode !== "navigate") {
    // What a script asks for has no destination, and must be the host's own answer: a score, or a file to keep.
    if (destination !== "" && !isInGame) event.respondWith(homeFile(event));
  } else if (path === "") event.respondWith(homePage(event));
  // Without its slash, a game's address is outside the scope of its own worker.
  else if (GAMES.includes(path)) event.respondWith(Response.redirect(`${scope}${path}/${search}${hash}`));
  else if (isInGame) event.respondWith(gamePage(event.request));
});

async function homePage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const copy = await copyOf(scope);
  const answer = await askHost(request, copy ? PATIENCE_MS.withCopy : PATIENCE_MS.withoutCopy);
  if (answer || !copy) return answer ?? unavailablePage();
  keptPages.add(resultingClientId);
  // The mark tells the page that the host is out of reach, even if the device has a network.
  const marked = (await copy.text()).replace("<html", "<html data-kept");
  return new Response(marked, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function homeFile({ request, clientId }: FetchEvent): Promise<Response> {
  const copy = await copyOf(request.url);
  if (!copy) return fetch(request);
  return keptPages.has(clientId) ? copy : ((await askHost(request, PATIENCE_MS.withCopy)) ?? copy);
}

async function gamePage(request: Request): Promise<Response> {
  return (await askHost(request, PATIENCE_MS.withoutCopy)) ?? unavailablePage((await copyOf(scope)) && scope);
}

/** Undefined if the host cannot be reached, answers with a fault of its own, or takes too long. */
function askHost(request: Request, patienceMs: number): Promise<Response | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, patienceMs);
    fetch(request).then(
      (response) => resolve(response.status < 500 ? response : undefined),
      () => resolve(undefined),
    );
  });
}

function copyOf(url: string): Promise<Response | undefined> {
  // Storage that fails must not stand between a player and a host that works.
  return caches.match(url, { cacheName: scope, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);
}
