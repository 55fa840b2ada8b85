import type { IslandId } from "@core/fractions/adventure";
import type { Look } from "../art/look.ts";

/** Each island's art and music is fetched when it is first visited. */
const LOOKS: Readonly<Record<IslandId, () => Promise<{ LOOK: Look }>>> = {
  beach: () => import("./beach/look.ts"),
  orchard: () => import("./orchard/look.ts"),
  canyon: () => import("./canyon/look.ts"),
  clouds: () => import("./clouds/look.ts"),
  waterworks: () => import("./waterworks/look.ts"),
  springs: () => import("./springs/look.ts"),
  castle: () => import("./castle/look.ts"),
};

export async function loadLook(island: IslandId): Promise<Look> {
  return (await LOOKS[island]()).LOOK;
}
