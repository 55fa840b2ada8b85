// For bots. Each answer comes from playing the next step, so no rule is written twice.
import { ensure } from "@core/kit";
import { DIRECTIONS, type Direction } from "../../grid/grid.ts";
import type { State } from "../model/state.ts";
import { ensureState, step, type Turns } from "./advance.ts";

/** The turns that the next step would not refuse a seat. It has none once it has crashed, or between rounds. */
export function legalTurns(state: State, seat: number): Direction[] {
  ensureState(state);
  ensure(Number.isInteger(seat) && seat in state.snakes, "seat", "must be one of the match's seats, counting from 0");
  return DIRECTIONS.filter((turn) => {
    const turns = state.snakes.map((_, other) => (other === seat ? turn : null));
    return !step(state, { turns }).events.some(({ type }) => type === "refused");
  });
}

/** The legal turns that cannot end in a crash in the next step, whatever the other seats do. It never counts on a shield. */
export function safeTurns(state: State, seat: number): Direction[] {
  const legal = legalTurns(state, seat);
  let others: Turns[] = [[]];
  for (const other of state.snakes.keys()) {
    const choices = other === seat ? [] : legalTurns(state, other);
    others = others.flatMap((turns) => (choices.length > 0 ? choices : [null]).map((turn) => [...turns, turn]));
  }
  const crashes = (turns: Turns): boolean =>
    step(state, { turns }).events.some(
      (event) => (event.type === "crashed" || event.type === "shielded") && event.seat === seat,
    );
  return legal.filter(
    (turn) => !others.some((turns) => crashes(turns.map((theirs, other) => (other === seat ? turn : theirs)))),
  );
}
