import { parse } from "node:path";
import { readName } from "@core/ranking-protocol/name";
import { advance, createGame, createReplay, type Options, type Turns } from "@core/snake/match";
import { matchLink } from "@core/snake-client/match-link";
import type { Entrant } from "./entrants.ts";

export interface Duel {
  /** By seat, as are `rounds` and `faults`. */
  readonly bots: readonly string[];
  readonly seed: number;
  readonly rounds: readonly number[];
  readonly faults: readonly (string | undefined)[];
  /** Null after a draw, or if both forfeited. */
  readonly winner: string | null;
  readonly steps: number;
  /** What follows the game's address in a link that plays the match. */
  readonly hash: string;
}

/** One match between two bots, which are asked at the same time. A forfeit gives it to the other. */
export async function playDuel(seats: readonly Entrant[], options: Options): Promise<Duel> {
  const state = createGame(options);
  const played: Turns[] = [];
  let faults = await Promise.all(seats.map(({ bot }) => bot.start()));
  while (state.status === "playing" && !faults.some(Boolean)) {
    const asked = state.roundOver ? [] : seats;
    const answers = await Promise.all(asked.map(({ bot }, seat) => bot.ask(state, state.steps === 0, seat)));
    faults = seats.map((_, seat) => answers[seat]?.fault);
    if (faults.some(Boolean)) break;
    const turns = answers.map(({ turn }) => turn);
    played.push(turns);
    advance(state, { turns });
  }
  const bots = seats.map(({ name }) => name);
  const winner = faults.some(Boolean) ? faults.indexOf(undefined) : state.winner;
  return {
    bots,
    seed: state.options.seed,
    rounds: state.snakes.map(({ wins }) => wins),
    faults,
    winner: bots[winner ?? -1] ?? null,
    steps: state.steps,
    hash: matchLink(bots.map(seatOf), createReplay(options, played)),
  };
}

/** A snake is named for its bot's file, if the game would take that as a player's name. */
function seatOf(bot: string, seat: number): Parameters<typeof matchLink>[0][number] {
  const { name } = parse(bot);
  return { slot: seat === 0 ? 0 : 1, name: readName(name).problem === undefined ? name : "", driver: "arrows" };
}
