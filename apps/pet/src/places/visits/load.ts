import type { Visits } from "./visit.ts";

function download(place: string): Promise<{ VISITS: Visits }> {
  if (place === "school") return import("./school.ts");
  if (place === "park") return import("./park.ts");
  return place === "bar" ? import("./bar.ts") : import("./street.ts");
}

export async function loadVisits(place: string): Promise<Visits> {
  return (await download(place)).VISITS;
}
