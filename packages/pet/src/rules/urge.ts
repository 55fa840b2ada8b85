import { roll } from "@core/kit";
import { MINUTE } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { URGES, type Urge } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { isAwakeAtHome, startCondition } from "./condition.ts";
import { addDirt, canMakeMess } from "./dirt.ts";
import { watchForFlipping } from "./flipping.ts";
import { applyChanges, checkHealth, levelOf } from "./gauge.ts";
import { situationOf } from "./situation.ts";
import { keepTimer } from "./timer.ts";

const URGE_EFFECTS: Record<Urge, (state: State, book: Rulebook) => void> = {
  vomit(state: State, book: Rulebook): void {
    const changes = applyChanges(state, book, book.tables.body.vomit);
    for (const scale of book.scales) {
      const level = levelOf(state, scale.gauge);
      watchForFlipping(state, scale, level - (changes[scale.gauge] ?? 0), level);
    }
    emit(state, { type: "vomited", changes });
    addDirt(state, "vomit");
    checkHealth(state, book);
  },
  hiccup(state: State): void {
    emit(state, { type: "hiccuped" });
  },
  thirst(state: State, book: Rulebook): void {
    emit(state, { type: "asked-for-water" });
    startCondition(state, book, "thirsty");
  },
};

export function actOnUrges(state: State, book: Rulebook): void {
  const { urges } = situationOf(state, book);
  for (const urge of URGES) {
    const pace = urges[urge];
    const isAble = urge === "vomit" ? canMakeMess : isAwakeAtHome;
    const wait = pace && state.status === "playing" && isAble(state) && ((): number => secondsWithin(state, pace));
    if (keepTimer(state, urge, wait)) URGE_EFFECTS[urge](state, book);
  }
}

function secondsWithin(state: State, [fewest, most]: readonly [number, number]): number {
  return fewest * MINUTE + roll(state, (most - fewest) * MINUTE + 1);
}
