import type { Input, State } from "@core/pet";
import type { Stage } from "../scene/stage.ts";
import { freestSpot } from "./standing.ts";
import { thingOf } from "./thing.ts";
import { isRoomFull } from "./wares.ts";

/** The input that puts a thing of his to use, unless that would push aside something that the player chose. */
export function puttingToUse(state: State, id: string, stage: Stage): Input | undefined {
  const { hat, placed = {} } = state.story ?? {};
  if (thingOf(state, id)?.kind === "hat") return hat ? undefined : { wear: id };
  if (isRoomFull(state) || Object.hasOwn(placed, id)) return undefined;
  return { place: { thing: id, at: freestSpot(id, placed, stage) } };
}
