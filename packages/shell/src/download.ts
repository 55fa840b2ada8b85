import { html } from "./dom.ts";

/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

/** Offers the player a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(html("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
