import type { Place } from "./place.ts";

function download(id: string): Promise<{ place: Place }> {
  if (id === "school") return import("./school.ts");
  if (id === "park") return import("./park.ts");
  if (id === "street") return import("./street.ts");
  return id === "bar" ? import("./bar.ts") : import("./home.ts");
}

/** Each place is a download of its own. One that has no drawing, such as a modder's, is shown as home. */
export async function loadPlace(id: string): Promise<Place> {
  return (await download(id)).place;
}
