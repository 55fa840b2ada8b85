// Shorthand for the adventure's tests.
import { NO_PROGRESS, type Progress } from "../progress/progress.ts";
import { SKILLS } from "../questions/curriculum.ts";
import { advance, createGame, type GameEvent, type Input, type LevelData, type State } from "./index.ts";

export function levelOf(...sections: LevelData["sections"]): LevelData {
  return { id: "test", name: "Teste", island: "beach", sections };
}

export function progressAt(difficulty: number): Progress {
  return { ...NO_PROGRESS, rungs: Object.fromEntries(SKILLS.map((skill) => [skill, 4 * (difficulty - 1)])) };
}

/** Plays in place, and returns the types of all that happened. */
export function play(state: State, input: Input = {}, ticks = 1): GameEvent["type"][] {
  return Array.from({ length: ticks }, () => {
    advance(state, input);
    return state.events.map(({ type }) => type);
  }).flat();
}

/** A level of one task, with the duck at its open challenge. */
export function atTask(task: string, seed = 0, difficulty = 1): State {
  const state = createGame({ level: levelOf({ task }), seed, progress: progressAt(difficulty) });
  play(state, { skip: true });
  return state;
}

/** Works controls by their ids, and lets any attempt that they make play out. */
export function useAll(state: State, controls: readonly string[]): GameEvent["type"][] {
  const events = controls.flatMap((use) => play(state, { use }));
  while (state.challenges[state.current]?.phase === "showing") events.push(...play(state));
  return events;
}
