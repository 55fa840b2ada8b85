import type { Element } from "./element.ts";
import { beetles } from "./elements/beetles.ts";
import { blackout } from "./elements/blackout.ts";
import { blinkers } from "./elements/blinkers.ts";
import { blocks } from "./elements/blocks.ts";
import { ice } from "./elements/ice.ts";
import { lasers } from "./elements/lasers.ts";
import { lava } from "./elements/lava.ts";
import { meteors } from "./elements/meteors.ts";
import { rival } from "./elements/rival.ts";
import { saws } from "./elements/saws.ts";
import { spectre } from "./elements/spectre.ts";
import { start } from "./elements/start.ts";
import { teleports } from "./elements/teleports.ts";
import { turret } from "./elements/turret.ts";
import type { ElementId, Stage } from "./stage.ts";

/** The order of placing and of moving: what cannot shrink comes first, and hazards come before creatures. */
const ELEMENTS: Record<ElementId, Element> = {
  start,
  blocks,
  lasers,
  turret,
  lava,
  ice,
  blinkers,
  saws,
  teleports,
  meteors,
  blackout,
  rival,
  beetles,
  spectre,
};

/** Each with every field, so that the loops over them meet one shape of object and not fourteen. */
const ORDER = (Object.entries(ELEMENTS) as [ElementId, Element][]).map(
  ([id, { place, enter, move, cover, onApple, crash }]) => ({
    id,
    place,
    enter,
    move,
    cover,
    onApple,
    crash,
  }),
);

/** A game asks about one stage, step after step. */
let latest: { ids: Stage["elements"]; elements: Element[] } = { ids: [], elements: [] };

export function elementsOf(ids: Stage["elements"]): readonly Element[] {
  if (latest.ids === ids) return latest.elements;
  const elements: Element[] = [];
  for (const element of ORDER) if (ids.includes(element.id)) elements.push(element);
  latest = { ids, elements };
  return elements;
}
