// The obituary and the album, with all their pictures, are a download of their own.
export { albumCard } from "./album-card.ts";
export { obituary } from "./obituary.ts";
