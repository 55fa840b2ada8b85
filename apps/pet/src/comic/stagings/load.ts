import type { Stagings } from "./staging.ts";

/** The incidents of each place are a download of their own. */
export async function loadStagings(place: string): Promise<Stagings> {
  if (place === "school") return (await import("./school/index.ts")).STAGINGS;
  if (place === "park") return (await import("./park/index.ts")).STAGINGS;
  if (place === "street") return (await import("./street/index.ts")).STAGINGS;
  return place === "bar" ? (await import("./bar/index.ts")).STAGINGS : {};
}
