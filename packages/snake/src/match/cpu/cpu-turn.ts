import { ensure, roll, seedRandom } from "@core/kit";
import { type Cell, DIRECTIONS, type Direction } from "../../grid/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../../model/difficulty.ts";
import { happens, STREAMS } from "../../model/luck.ts";
import { ensureState } from "../api/advance.ts";
import type { MatchSnake, State } from "../model/state.ts";
import { FAR } from "./atlas.ts";
import { Outlook } from "./outlook.ts";

interface Skill {
  /** How many steps ahead it makes sure of. */
  readonly depth: number;
  /** The share of steps in which it wanders, and in which it does not look at all. */
  readonly wanderPercent: number;
  readonly lapsePercent: number;
  /** Whether it keeps out of other heads' reach, and whether it fights them for room. */
  readonly isWary: boolean;
  readonly fights: boolean;
}

/** Even the best wanders a little, or two of them would mirror each other to a draw. */
const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: { depth: 3, wanderPercent: 20, lapsePercent: 6, isWary: false, fights: false },
  normal: { depth: 7, wanderPercent: 6, lapsePercent: 1, isWary: true, fights: false },
  hard: { depth: 20, wanderPercent: 2, lapsePercent: 0, isWary: true, fights: true },
};
/** What a move is judged by, in steps toward an item. Staying alive outweighs the rest. */
const WORTH = { stepAlive: 1000, headOn: 2500, cellOfRoom: 0.04, straight: 0.3 };

/**
 * The turn that a CPU in this seat would make, or `undefined` to go straight on. It sees the board, and never the other
 * seats' turns or the luck to come. It is no part of the rules, so its play may change in any release: record its turns.
 */
export function cpuTurn(state: State, seat: number, difficulty: Difficulty = "normal"): Direction | undefined {
  ensureState(state);
  const snake = Number.isInteger(seat) ? state.snakes[seat] : undefined;
  ensure(snake !== undefined, "seat", "must be one of the match's seats, counting from 0");
  ensure(DIFFICULTIES.includes(difficulty), "difficulty", 'must be "easy", "normal" or "hard"');
  if (state.roundOver || snake.crash) return undefined;

  const skill = SKILLS[difficulty];
  const luck = { random: seedRandom(state.options.seed, STREAMS.bot, state.steps * state.snakes.length + seat) };
  if (happens(luck, skill.lapsePercent)) return undefined;
  const outlook = new Outlook(state, snake);
  if (outlook.atlas.ice.has(snake.body[0])) return undefined;

  const straight = DIRECTIONS.indexOf(snake.heading);
  // A tie goes to the first, so left and right come first equally often.
  const side = 1 + 2 * roll(luck, 2);
  const wanders = happens(luck, skill.wanderPercent);
  const others = state.snakes.filter((other) => other !== snake && !other.crash);
  let [best, bestWorth] = [straight, Number.NEGATIVE_INFINITY];
  for (const way of [straight, (straight + side) % 4, (straight + side + 2) % 4]) {
    const alive = outlook.stepsAlive(snake.body[0], way, skill.depth);
    if (alive === 0) continue;
    const cell = outlook.atlas.exit(snake.body[0], way);
    let worth = WORTH.stepAlive * alive + (wanders ? roll(luck, 4) : -distanceToItem(state, outlook, cell));
    if (way === straight) worth += WORTH.straight;
    if (skill.isWary) worth -= WORTH.headOn * riskAt(outlook, cell, snake, others);
    if (skill.fights)
      worth +=
        WORTH.cellOfRoom *
        outlook.territory(
          cell,
          others.map(({ body }) => body[0]),
        );
    if (worth > bestWorth) [best, bestWorth] = [way, worth];
  }
  return best === straight ? undefined : DIRECTIONS[best];
}

/** With nothing to eat, it makes for the middle, which the border reaches last. */
function distanceToItem({ items }: State, { atlas }: Outlook, from: Cell): number {
  let least = items.length > 0 ? FAR : atlas.distance(from, (atlas.cells - 1) / 2);
  for (const { cell } of items) least = Math.min(least, atlas.distance(from, cell));
  return least;
}

/** How many other heads could meet this one on a cell. The longer of the last two has nothing to fear. */
function riskAt({ atlas }: Outlook, cell: Cell, snake: MatchSnake, others: readonly MatchSnake[]): number {
  const isFeared = ({ body, shield }: MatchSnake): boolean =>
    others.length > 1 || shield || body.length >= snake.body.length;
  let risk = 0;
  for (const other of others) if (atlas.distance(other.body[0], cell) === 1 && isFeared(other)) risk++;
  return risk;
}
