import type { Voice } from "../../words/voice.ts";
import type * as English from "./en.ts";

/** What the album and the obituary say, in one language. */
export type AlbumWords = typeof English;

export function loadAlbumWords({ labels }: Voice): Promise<AlbumWords> {
  return labels.code === "pt" ? import("./pt.ts") : import("./en.ts");
}
