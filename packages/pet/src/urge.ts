import { roll } from "@core/kit";
import { MINUTE } from "./clock.ts";
import { begin, isUpAndAbout } from "./condition.ts";
import { canMakeMess, soil } from "./dirt.ts";
import { emit } from "./event.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { situationOf } from "./situation.ts";
import type { State } from "./state.ts";
import { URGES, type Urge } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";
import { keepTimer } from "./timer.ts";

const RELIEF: Record<Urge, (state: State) => void> = {
  vomit(state: State): void {
    emit(state, { type: "vomited", changes: applyChanges(state, tablesOf(state).body.vomit) });
    soil(state, "vomit");
    checkHealth(state);
  },
  hiccup(state: State): void {
    emit(state, { type: "hiccuped" });
  },
  thirst(state: State): void {
    emit(state, { type: "asked-for-water" });
    begin(state, "thirsty");
  },
};

export function giveInToUrges(state: State): void {
  const { urges } = situationOf(state);
  for (const urge of URGES) {
    const pace = urges[urge];
    const isAble = urge === "vomit" ? canMakeMess : isUpAndAbout;
    const wait = pace && state.status === "playing" && isAble(state) && ((): number => secondsWithin(state, pace));
    if (keepTimer(state, urge, wait)) RELIEF[urge](state);
  }
}

function secondsWithin(state: State, [fewest, most]: readonly [number, number]): number {
  return fewest * MINUTE + roll(state, (most - fewest) * MINUTE + 1);
}
