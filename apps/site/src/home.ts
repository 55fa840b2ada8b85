import { systemLanguage } from "@core/shell/language";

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

// It fails over plain HTTP, offline, and where storage is blocked. The page works all the same.
addEventListener("load", () => keepOffline().catch(() => undefined));
