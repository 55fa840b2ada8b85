// What is said before any minigame has been downloaded.
export const MINIGAMES = ["penalties", "scrub", "market", "samba", "walk-home"] as const;
export type MinigameId = (typeof MINIGAMES)[number];

/** `key` takes up the offer. */
export const OFFERS: Record<"pt" | "en", Record<MinigameId | "key" | "failed", string>> = {
  pt: {
    penalties: "Bater pênaltis",
    scrub: "Esfregar no capricho",
    market: "Pegar a xepa",
    samba: "Tocar pandeiro",
    "walk-home": "Guiar a volta",
    key: "J",
    failed: "Não foi possível carregar o minijogo. Fica o resultado de sempre.",
  },
  en: {
    penalties: "Take penalties",
    scrub: "Scrub him yourself",
    market: "Catch the leftovers",
    samba: "Play the tambourine",
    "walk-home": "Walk him home",
    key: "P",
    failed: "The minigame couldn't be loaded. He gets the usual result.",
  },
};
