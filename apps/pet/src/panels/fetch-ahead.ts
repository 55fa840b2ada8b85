// Pictures are downloaded a little before they are due. A failure is reported only if the picture is then wanted.
import type { State } from "@core/pet";
import { loadStagings } from "../comic/stagings/load.ts";
import { loadPlace } from "../places/load.ts";
import { loadVisits } from "../places/visits/load.ts";
import { placeOf } from "../places/whereabouts.ts";

export function fetchPlace(id = "home"): void {
  void Promise.allSettled([loadPlace(id)]);
}

/** Where this action takes him, and what he does there. */
export function fetchOuting(state: State, action: string): void {
  const id = placeOf(state, action);
  void Promise.allSettled([import("../places/away.ts"), loadPlace(id), loadVisits(id)]);
}

/** Whatever may happen to him on this outing. */
export function fetchIncidents(state: State, action: string): void {
  void Promise.allSettled([import("../comic/incident.ts"), loadStagings(placeOf(state, action))]);
}
