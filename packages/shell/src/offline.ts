const POLL_MS = 1000;

/**
 * Keeps the game on the device for offline play. A newer build downloads in the background and then waits. It takes
 * over, by a reload, only while `isBetweenGames` and no other tab has the game open.
 */
export function keepOffline(isBetweenGames: () => boolean): void {
  // The one-file game has no worker to register, and a page served over plain HTTP is not allowed one.
  const workers = document.querySelector("link[rel=manifest]") && navigator.serviceWorker;
  if (!workers) return;
  let running = workers.controller;
  const check = async (): Promise<void> => {
    // The first worker takes over a page that is already its own build.
    running ??= workers.controller;
    if (!isBetweenGames()) return;
    if (workers.controller !== running) location.reload();
    else (await workers.getRegistration())?.waiting?.postMessage("take-over");
  };
  workers.register("sw.js").then(
    () => setInterval(check, POLL_MS),
    // Storage is blocked, or there is no network to look for an update on. Either way the game plays.
    () => undefined,
  );
}
