/** What every state has, whatever the game. */
export interface GameState {
  rules: number;
  status: "playing" | "won" | "lost" | "draw";
  cause: string | null;
  events: readonly unknown[];
}

/** The five functions that every engine exports. */
export interface Engine<State extends GameState = GameState, Options = object, Input = object> {
  createGame(options: Options): State;
  step(state: State, input?: Input): State;
  advance(state: State, input?: Input): void;
  cloneState(state: State): State;
  parseState(value: unknown): State;
}
