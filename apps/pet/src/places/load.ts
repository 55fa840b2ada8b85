import type { Place } from "./place.ts";

type Download = () => Promise<{ place: Place }>;

const home: Download = () => import("./home.ts");
const DOWNLOADS = new Map<string, Download>([["home", home]]);

/** Each place is a download of its own. One that has no drawing, such as a modder's, is shown as home. */
export async function loadPlace(id: string): Promise<Place> {
  return (await (DOWNLOADS.get(id) ?? home)()).place;
}
