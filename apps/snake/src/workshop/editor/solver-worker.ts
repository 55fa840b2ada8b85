// Built as a file of its own, and run beside the page, so that no search holds the editor up.
import { findingsOf } from "./solving.ts";

addEventListener("message", ({ data }) => {
  for (const finding of findingsOf(data)) postMessage(finding);
});
