import { byId } from "@core/shell/dom";

/** Puts the page's own message, in both languages, in the place of a game that could not be downloaded. */
export function giveUp(error: unknown): never {
  byId("app").hidden = true;
  byId("failure").hidden = false;
  throw error;
}
