// The moments of a level that are worth a picture.
import { advance, cloneState, createGame, layoutOf, type State, solveLevel, viewOf } from "@core/fractions/adventure";
import { learnerOf, optionsFor } from "./children.ts";

export const VIEWS = ["asked", "attempts", "runs"] as const;

export interface Moment {
  readonly name: string;
  readonly view: (typeof VIEWS)[number];
  readonly state: State;
}

/** Ticks after a challenge opens, or after its verdict, at which it is photographed. */
const LATER = { asked: 150, verdict: 40, solved: 12 };
/** Pixels from one picture of a run to the next. */
const RUN_STRIDE = 720;

/** A guesser plays, so that there are misses and scaffolds to see. */
export function momentsOf(level: string, seed: number): Moment[] {
  const options = optionsFor(level, seed);
  const state = createGame(options);
  const guess = learnerOf("guesser", seed);
  const isFirstRound = (): boolean => state.challenges[state.current]?.rounds.length === 1;
  const moments = new Map<string, Moment>();
  const keep = (view: Moment["view"], name: string, waitTicks = 0): void => {
    if (moments.has(name)) return;
    const later = cloneState(state);
    for (let tick = 0; tick < waitTicks; tick++) advance(later);
    moments.set(name, { name: `${level} ${name}`, view, state: later });
  };
  const rounds = new Set<number>();
  const inputs = solveLevel(options, (view) => {
    if (view.scaffold || (!view.last && rounds.has(view.origin.x))) return undefined;
    rounds.add(view.origin.x);
    return guess({ ...view, last: null });
  });

  keep("runs", "start");
  const { places, sites } = layoutOf(state);
  for (const input of inputs) {
    const before = viewOf(state);
    advance(state, input);
    const view = viewOf(state);
    const name = `${state.current + 1} ${state.challenges[state.current]?.task}`;
    const place = places.findLast(({ x }) => x <= state.duck.x);
    if (place && !sites.includes(place) && place !== places[0] && state.duck.x - place.x > RUN_STRIDE / 3)
      keep("runs", `run at ${place.x} + ${Math.floor((state.duck.x - place.x - RUN_STRIDE / 3) / RUN_STRIDE)}`);
    for (const { type } of state.events) {
      if (type === "opened") keep("asked", name, LATER.asked);
      if (type === "answered" && before && isFirstRound()) keep("attempts", `${name}: answering`, 4);
      if (type === "reopened" && view?.scaffold) keep("attempts", `${name}: scaffold`, LATER.asked);
      if (type === "solved") keep("attempts", `${state.current}: solved`, LATER.solved);
    }
    if (view?.phase === "showing" && view.isRevealed)
      keep(
        "attempts",
        `${name}: ${view.last?.verdict.correct ? "right" : "wrong"}`,
        view.last?.verdict.correct ? 16 : LATER.verdict,
      );
  }
  keep("runs", "end");
  return [...moments.values()];
}
