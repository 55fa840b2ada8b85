import { COUNT, derived } from "@core/kit";
import * as v from "valibot";
import { type Cause, COMMON_CRASHES, type GameEvent, OTHER_ENDINGS, REFUSALS, SIDES } from "../model/event.ts";
import { ITEM_KINDS, TIMED_POWERS } from "../model/item.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";

interface Schemas {
  readonly cause: v.GenericSchema<unknown, Cause>;
  readonly event: v.GenericSchema<unknown, GameEvent>;
}

const CELLS = v.array(COUNT);
const SIDE = v.picklist(SIDES);
const KIND = v.picklist(ITEM_KINDS);

/** What can happen, and end a game, under one version of the rules. */
export const happeningsUnder: (ruleset: Ruleset) => Schemas = derived(({ journey }: Ruleset) => {
  const elements = [...journey.hazards, ...journey.creatures];
  const crashes = [...COMMON_CRASHES, ...elements.map(({ crash }) => crash)];
  const cause = v.picklist([...crashes, ...OTHER_ENDINGS]);
  const element = v.picklist(elements.map(({ id }) => id));
  const event = v.variant("type", [
    v.strictObject({ type: v.picklist(["spawned", "expired"]), kind: KIND, cell: COUNT }),
    v.strictObject({ type: v.literal("ate"), side: SIDE, kind: KIND, cell: COUNT, points: COUNT }),
    v.strictObject({ type: v.literal("wore-off"), side: SIDE, power: v.picklist(TIMED_POWERS) }),
    v.strictObject({ type: v.literal("shielded"), side: SIDE, cause: v.picklist(crashes) }),
    v.strictObject({
      type: v.literal("cut"),
      side: SIDE,
      cause: v.picklist([...crashes, "scissors", "portal"]),
      cells: CELLS,
    }),
    v.strictObject({ type: v.literal("teleported"), from: COUNT, to: COUNT }),
    v.strictObject({ type: v.picklist(["warned", "fired"]), element, cell: COUNT }),
    v.strictObject({ type: v.picklist(["post-grew", "spectre-stunned", "beetle-burned"]), cell: COUNT }),
    v.strictObject({ type: v.literal("rival-downed"), cells: CELLS, points: COUNT }),
    v.strictObject({ type: v.literal("portal-opened") }),
    v.strictObject({ type: v.literal("stage-reached"), stage: COUNT, points: COUNT }),
    v.strictObject({ type: v.literal("ended"), cause }),
    v.strictObject({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
  ]);
  return { cause, event };
});
