import type { Options } from "@core/snake/match";
import { progress, table } from "../../report.ts";
import { type Duel, playDuel } from "./duel.ts";
import { counted, type Outcome, type Plan } from "./tournament.ts";

interface Standing {
  readonly bot: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly rounds: number;
  readonly forfeits: number;
}

/** Every pair of bots plays a match on each seed, and they change seats from one seed to the next. */
export async function headToHead({ entrants, seeds, site }: Plan, arena: Options["arena"]): Promise<Outcome> {
  const pairs = entrants.flatMap((first, index) => entrants.slice(index + 1).map((second) => [first, second]));
  const duels: Duel[] = [];
  for (const pair of pairs) {
    progress(pair.map(({ name }) => name).join(" against "));
    for (const [game, seed] of seeds.entries())
      duels.push(await playDuel(game % 2 === 0 ? pair : [...pair].reverse(), { players: 2, arena, seed }));
  }
  const standings = entrants
    .map(({ name }) => standingOf(name, duels))
    .sort((a, b) => b.won - a.won || b.drawn - a.drawn || b.rounds - a.rounds || a.forfeits - b.forfeits);
  const lines = [
    `${counted(seeds.length, "match", "matches")} between each pair, in the arena "${arena}"`,
    ...table([
      ["bot", "won", "drawn", "lost", "rounds won", "forfeits"],
      ...standings.map(({ bot, won, drawn, lost, rounds, forfeits }) => [bot, won, drawn, lost, rounds, forfeits]),
    ]),
    "",
    ...duels.flatMap(forfeitLines),
    ...longestOfEachPair(duels).map(
      ({ bots, rounds, hash }) => `Watch ${bots.join(" against ")} (${rounds.join(" to ")}): ${site}${hash}`,
    ),
  ];
  const matches = duels.map(({ hash, ...duel }) => ({ ...duel, link: site + hash }));
  return { result: { standings, matches }, lines };
}

function standingOf(bot: string, duels: readonly Duel[]): Standing {
  const own = duels.filter(({ bots }) => bots.includes(bot));
  const won = own.filter(({ winner }) => winner === bot).length;
  const drawn = own.filter(({ winner, faults }) => winner === null && !faults.some(Boolean)).length;
  return {
    bot,
    won,
    drawn,
    lost: own.length - won - drawn,
    rounds: own.reduce((sum, { bots, rounds }) => sum + (rounds[bots.indexOf(bot)] ?? 0), 0),
    forfeits: own.filter(({ bots, faults }) => faults[bots.indexOf(bot)]).length,
  };
}

function forfeitLines({ bots, seed, steps, faults }: Duel): string[] {
  return faults.flatMap((fault, seat) =>
    fault ? [`${bots[seat]} forfeits seed ${seed} against ${bots[1 - seat]} at step ${steps + 1}: it ${fault}`] : [],
  );
}

function longestOfEachPair(duels: readonly Duel[]): Duel[] {
  const longest = new Map<string, Duel>();
  for (const duel of duels) {
    const pair = JSON.stringify([...duel.bots].sort());
    if (duel.steps > (longest.get(pair)?.steps ?? 0)) longest.set(pair, duel);
  }
  return [...longest.values()];
}
