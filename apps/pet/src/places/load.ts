import type { Place } from "./place.ts";

function download(id: string): Promise<{ place: Place }> {
  if (id === "school") return import("./school.ts");
  if (id === "park") return import("./park.ts");
  if (id === "street") return import("./street.ts");
  return id === "bar" ? import("./bar.ts") : import("./home.ts");
}

const downloaded = new Map<string, Place>();

/** Each place is a download of its own. One that has no drawing, such as a modder's, is shown as home. */
export async function loadPlace(id: string): Promise<Place> {
  const { place } = await download(id);
  downloaded.set(id, place);
  return place;
}

export function placeIfLoaded(id: string): Place | undefined {
  return downloaded.get(id);
}
