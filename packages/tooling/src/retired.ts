// What stands in the folder of a game that a site leaves out. A browser that kept the game goes on playing it for as long
// as its worker's address answers 404, so that address has to give a worker which undoes the keeping.

/** Deletes the game's files from the device, and itself, and sends the game's open tabs to the page below. Saves stay. */
export const RETIRED_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
async function retire() {
  const { scope } = registration;
  const tabs = await clients.matchAll({ type: "window" });
  await registration.unregister();
  for (const name of await caches.keys()) if (name.endsWith(scope)) await caches.delete(name);
  await Promise.allSettled(tabs.map((tab) => tab.navigate(scope)));
}
`;

export const RETIRED_PAGE = `<!doctype html>
<html lang="pt-BR">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fliperama</title>
<link rel="icon" href="../icon.svg">
<style>
  body { display: grid; place-content: center; min-height: 100vh; margin: 0; background: #0e1933; color: #dbe4fa;
    font: 18px/1.4 system-ui, sans-serif; text-align: center }
  main { max-width: 26em; padding: 20px }
  h1 { margin: 0; color: #ffd84a; font-size: 1.6em; line-height: 1.2 }
  [lang=en] { font-weight: 400; font-size: 15px }
  p[lang=en] { color: #a9b8dd }
  a { display: inline-block; padding: 12px 20px; border-radius: 14px; background: #ffd84a; color: #16264a;
    font-weight: 600; text-decoration: none }
</style>
<main>
  <h1>Este jogo não está neste site</h1>
  <p>O que você salvou continua neste aparelho.</p>
  <p lang="en">This game is not on this site. Whatever you saved is still on this device.</p>
  <a href="../">Todos os jogos <span lang="en">· All games</span></a>
</main>
</html>
`;
