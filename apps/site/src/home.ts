import { ignoreDoublePresses } from "@core/shell/double-press";
import { systemLanguage } from "@core/shell/language";

/** Whether this is the copy on the device, which the worker serves when the host is out of reach. */
const isCopy = document.documentElement.hasAttribute("data-kept");

ignoreDoublePresses();

if (systemLanguage() === "en") {
  document.documentElement.lang = "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-en]"))
    element.textContent = element.dataset.en ?? "";
}

/** Keeps this page, as it is now, for when there is no network. Each game keeps itself, from its first visit. */
async function keepOffline(): Promise<void> {
  await document.fonts.ready;
  const { scope } = await navigator.serviceWorker.register("sw.js");
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  await (await caches.open(scope)).addAll([...new Set([scope, ...files.filter((file) => file.startsWith(scope))])]);
}

/** Marks the games that cannot open now. They stay links, since the host may be back by the time one is pressed. */
async function markUnavailable(isCutOff: boolean): Promise<void> {
  const registrations = await navigator.serviceWorker.getRegistrations();
  for (const game of document.querySelectorAll<HTMLAnchorElement>("a.game")) {
    const isKept = registrations.some(({ scope, active }) => scope === game.href && active);
    game.classList.toggle("unavailable", isCutOff && !isKept);
  }
}

/** A kept game looks for a newer worker only when it is opened. One that the site has dropped should be gone before that. */
async function retireUnlisted(): Promise<void> {
  const home = new URL("./", location.href).href;
  const listed = [home, ...[...document.querySelectorAll<HTMLAnchorElement>("a.game")].map(({ href }) => href)];
  const registrations = await navigator.serviceWorker.getRegistrations();
  const unlisted = registrations.filter(({ scope }) => scope.startsWith(home) && !listed.includes(scope));
  await Promise.all(unlisted.map((registration) => registration.update()));
}

// They all fail over plain HTTP and where storage is blocked, and keeping fails offline. The page works all the same.
const carryOn = (): undefined => undefined;
if (!isCopy) addEventListener("load", () => Promise.all([keepOffline(), retireUnlisted()]).catch(carryOn));
addEventListener("pageshow", () => markUnavailable(isCopy || !navigator.onLine).catch(carryOn));
for (const change of ["online", "offline"])
  addEventListener(change, () => markUnavailable(!navigator.onLine).catch(carryOn));
