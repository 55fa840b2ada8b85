import { ensure, integer, list, parse, RANDOM_STATE, SEED } from "@core/kit";
import * as v from "valibot";
import { startGame } from "./create-game.ts";
import { DIFFICULTIES } from "./difficulty.ts";
import { CAUSES, CRASHES, type GameEvent, REFUSALS, SIDES, TIMED_POWERS } from "./event.ts";
import { DIRECTIONS, type Size } from "./grid.ts";
import { ITEM_KINDS } from "./items.ts";
import { STUN_STEPS } from "./journey/elements/spectre.ts";
import type { Room } from "./journey/room.ts";
import { ELEMENT_IDS, type Stage } from "./journey/stage.ts";
import { BOARD_SIDE, MAX_START_LENGTH } from "./options.ts";
import { stepMsOf } from "./pace.ts";
import { POWER_MS } from "./pickups.ts";
import { MAX_GHOST_HOLD_STEPS } from "./powers.ts";
import type { Snake } from "./snake.ts";
import { cloneState, MODES, RULES_VERSIONS, type State } from "./state.ts";

type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Above what any game holds of items, events or meteors at once. */
const MAX_THINGS = 500;
const COUNT = integer(0);
const DIRECTION = v.picklist(DIRECTIONS);
const SIDE = v.picklist(SIDES);
const KIND = v.picklist(ITEM_KINDS);

/** Everything but what depends on the board, which these fields decide. */
const HEADER = v.strictObject({
  rules: v.picklist(RULES_VERSIONS),
  seed: SEED,
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  powerUps: v.boolean(),
  status: v.picklist(["playing", "won", "lost", "draw"]),
  cause: v.nullable(v.picklist(CAUSES)),
  score: COUNT,
  stage: integer(1, 0x7fff_ffff),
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
});

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const { board, room, snake, opponent, items, events, mode, goal, ...saved } = parse(HEADER, value, "state");
  const size =
    mode === "classic" ? parse(v.object({ width: BOARD_SIDE, height: BOARD_SIDE }), board, "state.board") : undefined;
  // A board follows from the seed and the stage, so the saved one is only compared with the real one.
  const state = startGame({ ...saved, mode, startStage: saved.stage, startLength: 1, board: size });
  ensureSame(board, state.board, "state.board");
  ensureSame(goal, state.goal, "state.goal");

  const cell = integer(0, state.board.width * state.board.height - 1);
  const snakes = snakeOn(state.board, mode === "journey");
  const opponents: Schema<Snake | null> =
    mode === "versus" ? snakes : state.opponent ? v.nullable(snakeOn(state.board, false)) : v.null();
  const item = v.strictObject({ kind: KIND, cell, expiresAt: v.nullable(COUNT) });
  Object.assign(state, saved, {
    room:
      state.mode === "journey"
        ? parse(roomIn(state.board, cell), room, "state.room")
        : parse(v.null(), room, "state.room"),
    snake: parse(snakes, snake, "state.snake"),
    opponent: parse(opponents, opponent, "state.opponent"),
    items: parse(list(item, 0, MAX_THINGS), items, "state.items"),
    events: parse(list(EVENT, 0, MAX_THINGS), events, "state.events"),
  });

  parse(cell, state.snake.body[0], "state.snake.body[0]");
  ensureSame(state.stepMs, stepMsOf(state), "state.stepMs");
  ensure(
    (state.cause === null) === (state.status === "playing"),
    "state.cause",
    `does not fit the status "${state.status}"`,
  );
  if (state.room) ensureSame(state.room.portalOpen, state.snake.apples >= state.goal, "state.room.portalOpen");
  return cloneState(state);
}

function snakeOn({ width, height }: Size, trailsBehind: boolean): Schema<Snake> {
  const cell = integer(0, width * (trailsBehind ? 2 * height + MAX_START_LENGTH : height) - 1);
  return v.strictObject({
    body: v.pipe(list(v.unknown(), 1, width * height + MAX_START_LENGTH), v.tupleWithRest([cell], cell)),
    heading: DIRECTION,
    pendingTurn: v.nullable(DIRECTION),
    apples: COUNT,
    shield: v.boolean(),
    slowMs: integer(0, POWER_MS.slow),
    ghostMs: integer(0, POWER_MS.ghost),
    doubleMs: integer(0, POWER_MS.double),
    ghostHeldSteps: integer(0, MAX_GHOST_HOLD_STEPS),
  });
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

const CELLS = v.array(COUNT);
const EVENT: Schema<GameEvent> = v.variant("type", [
  v.strictObject({ type: v.picklist(["spawned", "expired"]), kind: KIND, cell: COUNT }),
  v.strictObject({ type: v.literal("ate"), side: SIDE, kind: KIND, cell: COUNT, points: COUNT }),
  v.strictObject({ type: v.literal("wore-off"), side: SIDE, power: v.picklist(TIMED_POWERS) }),
  v.strictObject({ type: v.literal("shielded"), side: SIDE, cause: v.picklist(CRASHES) }),
  v.strictObject({
    type: v.literal("cut"),
    side: SIDE,
    cause: v.picklist([...CRASHES, "scissors", "portal"]),
    cells: CELLS,
  }),
  v.strictObject({ type: v.literal("teleported"), from: COUNT, to: COUNT }),
  v.strictObject({ type: v.picklist(["warned", "fired"]), element: v.picklist(ELEMENT_IDS), cell: COUNT }),
  v.strictObject({ type: v.picklist(["post-grew", "spectre-stunned", "beetle-burned"]), cell: COUNT }),
  v.strictObject({ type: v.literal("rival-downed"), cells: CELLS, points: COUNT }),
  v.strictObject({ type: v.literal("portal-opened") }),
  v.strictObject({ type: v.literal("stage-reached"), stage: COUNT, points: COUNT }),
  v.strictObject({ type: v.literal("ended"), cause: v.picklist(CAUSES) }),
  v.strictObject({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
]);

/** Names the first place where saved data differs from what the rest of the state implies. */
function ensureSame(saved: unknown, expected: unknown, field: string): void {
  const problem = "does not match the rest of the state";
  if (typeof expected !== "object" || expected === null) {
    ensure(saved === expected, field, `${problem}, which gives ${JSON.stringify(expected)}`);
    return;
  }
  ensure(
    typeof saved === "object" && saved !== null && Array.isArray(saved) === Array.isArray(expected),
    field,
    problem,
  );
  ensure(Object.keys(saved).length <= Object.keys(expected).length, field, problem);
  for (const [key, part] of Object.entries(expected)) {
    const savedPart: unknown = Reflect.get(saved, key);
    if (savedPart !== part)
      ensureSame(savedPart, part, Array.isArray(expected) ? `${field}[${key}]` : `${field}.${key}`);
  }
}
