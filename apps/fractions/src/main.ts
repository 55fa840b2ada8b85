import { createGame } from "@core/fractions";
import { byId } from "@core/shell/dom";
import { play } from "./play.ts";
import { FONT } from "./scene/palette.ts";
import { loadSprites } from "./scene/sprites.ts";

try {
  // Text is measured to fit its box, so the typeface comes first. Should it fail, a system one will do.
  const [sprites] = await Promise.all([loadSprites(), Promise.allSettled([document.fonts.load(`16px ${FONT}`)])]);
  byId("game").hidden = false;
  play(createGame(), sprites);
} catch (error) {
  byId("game").hidden = true;
  byId("failure").hidden = false;
  throw error;
}
