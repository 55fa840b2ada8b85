import { COUNT, ensure, integer, list, parse, RANDOM_STATE, SEED, storedRules, upgradeState } from "@core/kit";
import * as v from "valibot";
import { STUN_STEPS } from "../elements/spectre.ts";
import { DIFFICULTIES } from "../model/difficulty.ts";
import { ITEM_KINDS } from "../model/item.ts";
import type { Room } from "../model/room.ts";
import type { Snake } from "../model/snake.ts";
import type { Stage } from "../model/stage.ts";
import { copyState, type JourneyState, MODES, type State } from "../model/state.ts";
import { SoloGame } from "../modes/solo-game.ts";
import { stepMsOf } from "../rules/pace.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { startGame } from "./create-game.ts";
import { happeningsUnder } from "./event-schema.ts";
import { BOARD_SIDE, courseOf, RULES } from "./options.ts";
import { DIRECTION, ensureSame, type Schema, snakeOn } from "./state-parts.ts";
import { STATE_UPGRADES } from "./upgrades.ts";

// Each limit here is one that play keeps to, even from a state at that limit, so whatever opens can be saved again.

/** Above what any game holds of meteors at once, or emits in a step apart from one event for each item. */
const MAX_THINGS = 500;
/** Adding one to this changes nothing. */
const LAST_STAGE = Number.MAX_SAFE_INTEGER + 1;

/** Everything but what depends on the rules and the board, which these fields decide. */
const HEADER = v.strictObject({
  rules: RULES,
  seed: SEED,
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  powerUps: v.boolean(),
  status: v.picklist(["playing", "won", "lost", "draw"]),
  cause: v.unknown(),
  score: COUNT,
  stage: v.pipe(
    COUNT,
    v.check((stage) => stage >= 1 && stage <= LAST_STAGE, `must be from 1 to ${LAST_STAGE}`),
  ),
  goal: COUNT,
  stepMs: COUNT,
  steps: COUNT,
  timeMs: COUNT,
  random: RANDOM_STATE,
  board: v.unknown(),
  room: v.unknown(),
  snake: v.unknown(),
  opponent: v.unknown(),
  items: v.unknown(),
  events: v.unknown(),
  course: v.optional(v.unknown()),
});

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const ruleset = RULESETS[storedRules(RULESETS, value, "state")];
  const header = parse(HEADER, upgradeState(value, STATE_UPGRADES), "state");
  const { board, room, snake, opponent, items, events, cause, mode, goal, course: drawn, ...saved } = header;
  const course = drawn === undefined ? undefined : courseOf(drawn, mode, "state");
  if (course) parse(integer(1, course.stages.length), saved.stage, "state.stage");
  const size =
    mode === "classic" ? parse(v.object({ width: BOARD_SIDE, height: BOARD_SIDE }), board, "state.board") : undefined;
  // A board follows from the seed or the course, and the stage, so the saved one is only compared with the real one.
  const state = startGame({ ...saved, mode, startStage: saved.stage, startLength: 1, board: size, course });
  ensureSame(board, state.board, "state.board");
  ensureSame(goal, state.goal, "state.goal");

  const cells = state.board.width * state.board.height;
  const cell = integer(0, cells - 1);
  const snakes = snakeOn(state.board, mode === "journey", ruleset.tuning);
  const opponents: Schema<Snake | null> =
    mode === "versus" ? snakes : state.opponent ? v.nullable(snakeOn(state.board, false, ruleset.tuning)) : v.null();
  const item = v.strictObject({ kind: v.picklist(ITEM_KINDS), cell, expiresAt: v.nullable(COUNT) });
  const happenings = happeningsUnder(ruleset);
  Object.assign(state, saved, {
    cause: parse(v.nullable(happenings.cause), cause, "state.cause"),
    room:
      state.mode === "journey"
        ? parse(roomIn(state.board, cell), room, "state.room")
        : parse(v.null(), room, "state.room"),
    snake: parse(snakes, snake, "state.snake"),
    opponent: parse(opponents, opponent, "state.opponent"),
    items: parse(list(item, 0, cells), items, "state.items"),
    events: parse(list(happenings.event, 0, cells + MAX_THINGS), events, "state.events"),
  });

  parse(cell, state.snake.body[0], "state.snake.body[0]");
  ensure(
    new Set(state.items.map(({ cell }) => cell)).size === state.items.length,
    "state.items",
    "must not share a cell",
  );
  ensureSame(state.stepMs, stepMsOf(new SoloGame(state, ruleset), ruleset[mode].pace), "state.stepMs");
  ensure(
    (state.cause === null) === (state.status === "playing"),
    "state.cause",
    `does not fit the status "${state.status}"`,
  );
  if (state.mode === "journey") checkRoom(state);
  return copyState(state);
}

function checkRoom({ board, room, snake, goal }: JourneyState): void {
  ensureSame(room.portalOpen, snake.apples >= goal, "state.room.portalOpen");
  ensure(new Set(room.posts).size === room.posts.length, "state.room.posts", "must not repeat");
  const latest = room.step + (board.meteors?.warn ?? 0);
  for (const [index, { landsAt }] of room.meteors.entries())
    ensure(landsAt <= latest, `state.room.meteors[${index}].landsAt`, `must be ${latest} or earlier`);
}

function roomIn(stage: Stage, cell: Schema<number>): Schema<Room> {
  return v.strictObject({
    step: COUNT,
    portalOpen: v.boolean(),
    posts: list(v.picklist(stage.posts), 0, stage.posts.length),
    beetles: list(v.strictObject({ cell, heading: DIRECTION }), 0, stage.beetles.length),
    spectre: stage.spectre ? v.strictObject({ cell, stunnedSteps: integer(0, STUN_STEPS) }) : v.null(),
    meteors: list(v.strictObject({ cell, landsAt: COUNT }), 0, stage.meteors ? MAX_THINGS : 0),
  });
}
