import type { GameEvent, SnakeEvent } from "../../model/event.ts";
import type { Game, StageWorld } from "../../model/game.ts";
import { emptyRoom } from "../../model/room.ts";
import type { Snake } from "../../model/snake.ts";
import type { Tuning } from "../../model/tuning.ts";
import { stepMsOf } from "../../rules/pace.ts";
import type { MatchEvent, MatchSnake, State } from "../model/state.ts";
import { depthAt, stepsToDeepen } from "./border.ts";
import type { Ruleset } from "./ruleset.ts";

const STEADY = { fasterMs: 0, shortestMs: 0 };

/** A match for the length of one step, in the form that the rules of the solo game work on. `commit` ends the step. */
export class MatchGame implements Game<StageWorld> {
  readonly match: State;
  readonly rules: Ruleset;
  readonly tuning: Tuning;
  readonly state: StageWorld;
  /** Those that have not crashed. */
  snakes: readonly MatchSnake[];

  constructor(match: State, rules: Ruleset) {
    const { options, stepMs, timeMs, board, items, random } = match;
    const room = emptyRoom();
    room.step = match.roundSteps;
    this.match = match;
    this.rules = rules;
    this.tuning = rules.tuning;
    this.snakes = match.snakes.filter(({ crash }) => crash === null);
    this.state = {
      difficulty: rules.speeds[options.speed],
      powerUps: options.powerUps,
      wraps: options.wrap,
      stage: 1,
      stepMs,
      timeMs,
      board,
      room,
      items,
      random,
      // What happens to the board is told alike in both games, so they share the list.
      events: match.events as GameEvent[],
    };
  }

  seatOf(snake: Snake): number {
    return this.match.snakes.indexOf(snake as MatchSnake);
  }

  report(snake: Snake, event: SnakeEvent): void {
    const seat = this.seatOf(snake);
    if (event.type === "ate") this.match.events.push({ type: "ate", seat, kind: event.kind, cell: event.cell });
    else this.match.events.push(Object.assign({ type: event.type, seat }, event) as MatchEvent);
  }

  /** A snake's length is its score. New segments are coiled on its last cell. */
  score({ body }: Snake, segments: number): number {
    const { width, height } = this.state.board;
    const added = Math.max(0, Math.min(segments, width * height - body.length));
    for (let segment = 0; segment < added; segment++) body.push(body.at(-1) ?? body[0]);
    return added;
  }

  /** Puts what the rules have changed back in the match, and works out what follows from it. */
  commit(): void {
    const { match, state, rules } = this;
    match.items = state.items;
    match.random = state.random;
    match.roundSteps = state.room.step;
    match.border = depthAt(rules.closing, state.room.step);
    match.borderIn = stepsToDeepen(rules.closing, state.room.step);
    match.stepMs = stepMsOf(this, STEADY);
  }
}
