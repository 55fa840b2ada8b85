// Which piece of furniture he goes to.

import type { State } from "@core/pet";
import { thingOf } from "./thing.ts";

/** With nothing to do, he spends the end of every so many seconds at a piece that serves no action. */
const IDLING = { every: 30, seconds: 8 };
/** The poses in which he feels well enough to. Any other is left to tell the player what is wrong. */
const AT_EASE = ["breathing", "happy", "bored", "stuffed"];

/** The piece in the room that is used for what he is doing, or for his sleep. */
export function pieceInUse(state: State): string | undefined {
  const { status, activity, conditions } = state;
  if (status !== "playing" || conditions.includes("coma") || conditions.includes("away")) return undefined;
  const purpose = conditions.includes("asleep") ? "asleep" : activity?.action;
  return purpose === undefined ? undefined : placedPieces(state).find(({ usedFor }) => usedFor.includes(purpose))?.id;
}

/** Whether he is on his feet, with nothing to do. */
export function isFree({ status, activity, conditions }: State): boolean {
  return status === "playing" && !activity && !conditions.includes("asleep") && !conditions.includes("coma");
}

/** The piece that he idles at, so many seconds after he came on screen. They take turns. */
export function pieceToIdleAt(state: State, pose: string, seconds: number): string | undefined {
  if (!AT_EASE.includes(pose) || seconds % IDLING.every < IDLING.every - IDLING.seconds) return undefined;
  const pieces = placedPieces(state).filter(({ usedFor }) => usedFor.length === 0);
  return pieces[Math.floor(seconds / IDLING.every) % pieces.length]?.id;
}

function placedPieces(state: State): { id: string; usedFor: readonly string[] }[] {
  return Object.keys(state.story?.placed ?? {}).map((id) => ({ id, usedFor: thingOf(state, id)?.usedFor ?? [] }));
}
