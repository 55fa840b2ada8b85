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

const ORDER = Object.keys(ELEMENTS) as ElementId[];

/** A game asks about one stage, step after step. */
let latest: { ids: Stage["elements"]; elements: Element[] } = { ids: [], elements: [] };

export function elementsOf(ids: Stage["elements"]): readonly Element[] {
  if (latest.ids === ids) return latest.elements;
  const elements: Element[] = [];
  for (const id of ORDER) if (ids.includes(id)) elements.push(ELEMENTS[id]);
  latest = { ids, elements };
  return elements;
}
