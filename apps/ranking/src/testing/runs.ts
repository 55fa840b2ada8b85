import { advance, createGame, createReplay, type Direction, type Options, type Replay } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";

/** A whole run: the autopilot plays `steps` steps, and then the snake goes straight on until something kills it. */
export function finishedRun(options: Options, steps = 0): Replay {
  const state = createGame(options);
  const autopilot = createAutopilot();
  const turns: (Direction | undefined)[] = [];
  while (state.status === "playing") {
    const turn = state.steps < steps ? autopilot(state) : undefined;
    turns.push(turn);
    advance(state, { turn });
  }
  return createReplay(options, turns);
}

/** A Journey of any length, made at once: the snake goes round a square in the first room. It has not ended. */
export function circlingRun(seed: number, steps: number): Replay {
  const square = ["right", "down", "left", "up"] as const;
  const options = { mode: "journey", difficulty: "normal", seed } as const;
  return createReplay(
    options,
    Array.from({ length: steps }, (_, step) => square[step % square.length]),
  );
}
