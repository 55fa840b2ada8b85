// What a designer needs to know of a level's runs, beyond that it can be finished.
import { feet } from "../../platformer/body.ts";
import { type Box, overlaps } from "../../platformer/world.ts";
import type { Point } from "../mechanics/mechanic.ts";
import { cloneState, type State } from "../model/state.ts";
import { layoutOf, rulesetOf } from "../play/layout.ts";
import { putDuck } from "../play/moving.ts";
import { TILE } from "../terrain/run.ts";
import { findRoute } from "./route.ts";

/** Names each run that needs a flap, has a footing with no way on, or has a duckling that cannot be reached. */
export function faultsOfRuns(game: State): string[] {
  const { places, grounds, platforms, ducklings, springs } = layoutOf(game);
  const { duck } = rulesetOf(game);
  return game.plan.sections.flatMap((section, index) => {
    const place = places[index + 1];
    if (!("run" in section) || !place) return [];
    const [left, right] = [place.x + TILE / 2, place.x + place.width - TILE / 2];
    const current = game.plan.sections.slice(0, index).filter((earlier) => "task" in earlier).length;
    const from = (point: Point): State => {
      const state = { ...cloneState(game), current };
      putDuck(state, point);
      return state;
    };
    const isAtExit = ({ duck: { grounded, x }, duck: body }: State): boolean =>
      grounded && feet(body) === place.exitY && x + body.width >= right;
    const quest = { toward: { x: right, y: place.exitY }, isDone: isAtExit, left, right };
    const isInside = ({ x }: Box): boolean => x > place.x && x < right - TILE;
    const entry = { x: left, y: place.y };
    const column = ({ x }: Point): string => `section ${index}, column ${Math.floor((x - place.x) / TILE) + 1}`;

    const footings = [...grounds, ...platforms].filter(isInside).map(({ x, y }) => ({ x: x + TILE / 2, y }));
    const isSprung = ({ x, y }: Point): boolean => springs.some((spring) => overlaps(spring, { x, y: y - 1, ...duck }));
    const traps = footings.filter(
      (footing) => !isSprung(footing) && !findRoute(from(footing), { ...quest, flaps: true }),
    );
    const unreached = ducklings
      .filter(isInside)
      .filter(
        (toward) => !findRoute(from(entry), { ...quest, toward, isDone: (state) => state.foundDuckling, flaps: true }),
      );
    return [
      ...(findRoute(from(entry), quest) ? [] : [`section ${index} cannot be crossed without a flap`]),
      ...traps.map((trap) => `${column(trap)} has no way on`),
      ...unreached.map((duckling) => `${column(duckling)} has a duckling out of reach`),
    ];
  });
}
