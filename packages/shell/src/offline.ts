import { homeAddress } from "./home.ts";

const POLL_MS = 1000;

/**
 * Keeps the game on the device for offline play. A newer build downloads in the background and then waits. It takes
 * over, by a reload, only while `isBetweenGames` and no other tab has the game open.
 */
export function keepOffline(isBetweenGames: () => boolean): void {
  // The one-file game has no worker to register, and a page served over plain HTTP is not allowed one.
  const workers = document.querySelector("link[rel=manifest]") && navigator.serviceWorker;
  if (!workers) return;
  const script = new URL("sw.js", location.href).href;
  // Until the game has a worker of its own, the home page's may control it, and that one is no build of the game.
  const ownWorker = (): ServiceWorker | null => (workers.controller?.scriptURL === script ? workers.controller : null);
  let running = ownWorker();
  const check = async (): Promise<void> => {
    // The first worker takes over a page that is already its own build.
    running ??= ownWorker();
    if (!isBetweenGames()) return;
    if (ownWorker() !== running) location.reload();
    else (await workers.getRegistration())?.waiting?.postMessage("take-over");
  };
  // Storage may be blocked, or there may be no network to look for an update on. Either way the game plays.
  const playOn = (): undefined => undefined;
  workers.register(script).then((registration) => {
    setInterval(check, POLL_MS);
    // Left to itself, Chromium may look a minute later, and play on with a game that the site has dropped.
    if (running) registration.update().catch(playOn);
  }, playOn);
  // Only the home page's worker can answer for this game's address without its slash, or for the way home.
  const home = homeAddress();
  if (home) workers.register(`${home}sw.js`).catch(playOn);
}
