import type { Cause, GameEvent, SnakeEvent } from "../model/event.ts";
import type { Game } from "../model/game.ts";
import type { Snake } from "../model/snake.ts";
import type { JourneyState, State } from "../model/state.ts";
import type { Tuning } from "../model/tuning.ts";
import type { ModeRules } from "./mode-rules.ts";

/** A game of one player, who has the first seat and the only score. The CPU or the rival may have the second. */
export class SoloGame<Played extends State = State> implements Game<Played> {
  readonly state: Played;
  readonly rules: ModeRules;
  readonly tuning: Tuning;

  constructor(state: Played, rules: ModeRules) {
    this.state = state;
    this.rules = rules;
    this.tuning = rules.tuning;
  }

  get snakes(): readonly Snake[] {
    const { snake, opponent } = this.state;
    return opponent ? [snake, opponent] : [snake];
  }

  isJourney(): this is SoloGame<JourneyState> {
    return this.state.mode === "journey";
  }

  report(snake: Snake, event: SnakeEvent): void {
    const { events } = this.state;
    const side = snake === this.state.snake ? "player" : "opponent";
    // Only the player can go through a ring or be refused, so those events name no side.
    if (event.type === "teleported" || event.type === "refused") events.push(event);
    // The commonest by far, and copying fields by name is several times as quick.
    else if (event.type === "ate")
      events.push({ type: "ate", side, kind: event.kind, cell: event.cell, points: event.points });
    else events.push(Object.assign({ type: event.type, side }, event) as GameEvent);
  }

  score(snake: Snake, points: number): number {
    if (snake !== this.state.snake) return 0;
    this.state.score += points;
    return points;
  }

  /** Moves on to the next stage, level or tier. `points` is the bonus for the one left. */
  reachNextStage(points: number): void {
    const { state } = this;
    state.score += points;
    state.stage += 1;
    state.snake.apples = 0;
    state.events.push({ type: "stage-reached", stage: state.stage, points });
  }

  end(status: Exclude<State["status"], "playing">, cause: Cause): void {
    const { state } = this;
    state.status = status;
    state.cause = cause;
    state.events.push({ type: "ended", cause });
  }
}

/** The fields of a new state that depend on its mode. */
export type SetUp<Played extends State> = Pick<Played, "mode" | "goal" | "board" | "room" | "snake" | "opponent">;
