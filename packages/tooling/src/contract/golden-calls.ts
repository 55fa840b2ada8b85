import type { Engine, GameState } from "./engine.ts";

/** The options of a golden run that pins one of an engine's other functions. Its only field is `result`. */
interface Call {
  readonly call: string;
  readonly argument: unknown;
}

/** The engine, able to "play" a `Call` as well as a game, so that one format and one test pin both. */
export function withCalls(engine: Engine): Engine {
  const resultOf = ({ call, argument }: Call): unknown => ({ result: Reflect.get(engine, call)(argument) });
  return {
    ...engine,
    createGame: (options) =>
      "call" in options ? (resultOf(options as Call) as GameState) : engine.createGame(options),
    advance: (state, input) => ("result" in state ? undefined : engine.advance(state, input)),
  };
}
