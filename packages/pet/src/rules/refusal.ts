import type { State } from "../state/state.ts";
import { DETAILS, type Detail, type Reason } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { has } from "./condition.ts";
import { anyHolds } from "./facts.ts";
import { canAfford } from "./money.ts";
import { windowsAt } from "./outing.ts";
import { situationOf } from "./situation.ts";

/** Why this action or command would be refused now, if it would. */
export function refusalOf(state: State, book: Rulebook, id: string): Reason | Detail | undefined {
  if (state.status !== "playing") return "ended";
  if (id === "interrupt") {
    if (!state.activity) return "idle";
    return book.tables.outings[state.activity.action] ? "away" : undefined;
  }
  if (id === "accept-school" || id === "decline-school") {
    if (!has(state, "invited")) return "not-invited";
    return has(state, "asleep") ? "asleep" : undefined;
  }
  return refusalOfAction(state, book, id);
}

/** The most lasting reasons come before the passing ones, so that nobody waits for something that will still be locked. */
function refusalOfAction(state: State, book: Rulebook, id: string): Reason | Detail | undefined {
  const { actions, tables } = book;
  const action = actions.get(id);
  if (!action) return "unknown-action";
  const { needs, oncePerDay, cures, kind, price } = action;
  const outing = tables.outings[id];
  if (has(state, "asleep")) return "asleep";
  if (has(state, "coma") && !cures?.includes("coma")) return "coma";
  if (has(state, "away")) return "away";
  if (needs && !anyHolds(state, needs.anyOf)) return needs.reason;
  if (oncePerDay && state.habits[id]?.lastDay === state.day) return oncePerDay;
  if (outing && windowsAt(outing, state.time).length === 0) return outing.closed;
  if (!canAfford(state, price)) return "no-money";
  if (state.activity) return "busy";
  if (kind === "sweep" && state.dirt.length === 0) return "floor-clean";
  return situationOf(state, book).effects.find(({ forbids }) => forbids?.actions.includes(id))?.forbids?.reason;
}

/** A refusal as it is told. A program that knows no detail hears that the thing is out of reach, or that there is none. */
export function explain(refusal: Reason | Detail): { reason: Reason; detail?: Detail } {
  if (!isDetail(refusal)) return { reason: refusal };
  return { reason: refusal === "no-money" || refusal === "no-room" ? "closed" : "unknown-action", detail: refusal };
}

function isDetail(refusal: Reason | Detail): refusal is Detail {
  return DETAILS.some((detail) => detail === refusal);
}
