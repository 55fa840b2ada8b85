import { roll, seedRandom } from "@core/kit";
import { moveHazards } from "../../elements/hazards.ts";
import { OUTSIDE } from "../../grid/grid.ts";
import { STREAMS } from "../../model/luck.ts";
import { crashInto } from "../../rules/crash.ts";
import { expireItems, itemAt, removeItem } from "../../rules/items.ts";
import { moveSnakes } from "../../rules/moving.ts";
import { consume } from "../../rules/pickups.ts";
import { wearOff } from "../../rules/powers.ts";
import { nextCell } from "../../rules/steering.ts";
import { type Layout, layoutOf } from "../arenas/build.ts";
import type { Arena, FullOptions } from "../model/options.ts";
import { type CrashCause, type MatchSnake, type State, seated } from "../model/state.ts";
import { burnItems, dealApples } from "./dealing.ts";
import { MatchGame } from "./match-game.ts";
import type { Ruleset } from "./ruleset.ts";

type RoundStart = Pick<
  State,
  "round" | "roundOver" | "roundWinner" | "arena" | "board" | "roundSteps" | "snakes" | "items" | "random"
>;

/** A round before its apples. Each has its own luck, so how one goes never changes the next. */
export function setUpRound(options: FullOptions, rules: Ruleset, round: number, wins: readonly number[]): RoundStart {
  const arena = options.arena === "tour" ? arenaOnTour(options.seed, rules, round) : options.arena;
  const layout: Layout = layoutOf(rules.arenas[arena], options.shape);
  return {
    round,
    roundOver: false,
    roundWinner: null,
    arena,
    board: layout.board,
    roundSteps: 0,
    snakes: wins.map((won, seat) => seated(layout.snakeAt(cornerOf(options, round, seat)), won)),
    items: [],
    random: seedRandom(options.seed, STREAMS.match, round),
  };
}

/** Deals a round's first apples. */
export function openRound(state: State, rules: Ruleset): void {
  const game = new MatchGame(state, rules);
  dealApples(game);
  game.commit();
}

/** One step of a round, once every snake has turned. Each part is done for all of them before the next begins. */
export function playRound(game: MatchGame): void {
  const { state, match, rules, snakes: starters } = game;
  const danger = moveHazards(game, rules.hazards);
  // Afterwards the others will have moved on.
  const meetings = starters.map((snake) => meetingsOf(game, snake));
  const causes = moveSnakes(game, danger);
  for (const [index, snake] of starters.entries()) {
    const cause = causes[index];
    if (cause) knockOut(game, snake, cause as CrashCause, meetings[index] ?? []);
  }
  game.snakes = starters.filter(({ crash }) => crash === null);

  for (const snake of game.snakes) danger?.cutTail(snake);
  for (const snake of game.snakes) wearOff(game, snake, danger);
  feed(game);
  if (game.snakes.length <= 1) {
    endRound(match, rules, game.snakes[0] ?? longestOf(starters));
    return;
  }
  expireItems(state, state.timeMs);
  burnItems(game);
  dealApples(game);
}

/** Every arena once, in an order that the seed gives, and then again. */
function arenaOnTour(seed: number, { arenas }: Ruleset, round: number): Arena {
  const luck = { random: seedRandom(seed, STREAMS.matchTour) };
  const left = Object.keys(arenas) as Arena[];
  const order = [...left].flatMap(() => left.splice(roll(luck, left.length), 1));
  return order[(round - 1) % order.length] as Arena;
}

/** Three corners of a rectangle are not alike, so three snakes take turns at them, from a start that the seed gives. */
function cornerOf({ players, seed }: FullOptions, round: number, seat: number): number {
  if (players !== 3) return seat;
  return (seat + (round % 3) + roll({ random: seedRandom(seed, STREAMS.match) }, 3)) % 3;
}

/** By seat, how a snake is about to hit each other one, if it is. */
function meetingsOf({ state, match }: MatchGame, snake: MatchSnake): (string | null)[] {
  const next = nextCell(state, snake);
  return match.snakes.map((other) => (other === snake || other.crash ? null : crashInto(state, snake, next, other)));
}

function knockOut(game: MatchGame, snake: MatchSnake, cause: CrashCause, meetings: readonly (string | null)[]): void {
  const next = nextCell(game.state, snake);
  const into = meetings.flatMap((meeting, seat) => (meeting === cause ? [seat] : []));
  snake.crash = { cause, cell: next === OUTSIDE ? snake.body[0] : next, into };
  game.match.events.push({ type: "crashed", seat: game.seatOf(snake), ...snake.crash });
}

/** Snakes that live to share a cell, as a ghost can with any other, each get what is on it. */
function feed(game: MatchGame): void {
  const found = game.snakes.map(({ body }) => itemAt(game.state, body[0]));
  for (const [index, snake] of game.snakes.entries()) {
    const item = found[index];
    if (!item) continue;
    removeItem(game.state, item);
    consume(game, snake, item);
  }
}

/** Undefined if two are as long. */
function longestOf(snakes: readonly MatchSnake[]): MatchSnake | undefined {
  const most = Math.max(...snakes.map(({ body }) => body.length));
  const longest = snakes.filter(({ body }) => body.length === most);
  return longest.length === 1 ? longest[0] : undefined;
}

function endRound(match: State, rules: Ruleset, victor: MatchSnake | undefined): void {
  const winner = victor ? match.snakes.indexOf(victor) : null;
  if (victor) victor.wins += 1;
  match.roundOver = true;
  match.roundWinner = winner;
  match.drawsInARow = victor ? 0 : match.drawsInARow + 1;
  match.events.push({ type: "round-ended", winner });
  Object.assign(match, outcomeOf(match, rules));
  if (match.status !== "playing") match.events.push({ type: "ended", winner });
}

/** How the match stands, given the rounds won and drawn. */
export function outcomeOf(match: State, rules: Ruleset): Pick<State, "status" | "cause" | "winner"> {
  const winner = match.snakes.findIndex(({ wins }) => wins >= match.options.roundsToWin);
  if (winner !== -1) return { status: "won", cause: "rounds", winner };
  if (match.drawsInARow >= rules.drawsToStalemate) return { status: "draw", cause: "stalemate", winner: null };
  return { status: "playing", cause: null, winner: null };
}
