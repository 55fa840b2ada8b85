import type { Difficulty, Mode } from "@core/snake";
import { progress, table } from "../../report.ts";
import { playSolo, type SoloRun } from "./solo.ts";
import { counted, type Outcome, type Plan } from "./tournament.ts";

interface Games {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly maxSteps: number;
}

interface Standing {
  readonly bot: string;
  readonly meanScore: number;
  readonly meanStage: number;
  /** The seeds on which it scored, and no bot scored more. */
  readonly topScores: number;
  readonly forfeits: number;
  readonly best: SoloRun;
}

/** Every bot plays each seed of a game for one player. */
export async function sameSeeds(
  { entrants, seeds, site }: Plan,
  { mode, difficulty, maxSteps }: Games,
): Promise<Outcome> {
  const runs: SoloRun[] = [];
  for (const [game, seed] of seeds.entries()) {
    progress(`game ${game + 1} of ${seeds.length}`);
    for (const entrant of entrants) runs.push(await playSolo(entrant, { mode, difficulty, seed }, maxSteps));
  }
  const standings = standingsOf(runs);
  const lines = [
    `${counted(seeds.length, "game", "games")} of ${mode} on ${difficulty}, the same for every bot`,
    ...table([
      ["bot", "mean score", "best", "mean stage", "top score in", "forfeits"],
      ...standings.map((row) => [row.bot, row.meanScore, row.best.score, row.meanStage, row.topScores, row.forfeits]),
    ]),
    "",
    ...runs
      .filter(({ fault }) => fault)
      .map(({ bot, seed, steps, fault }) => `${bot} forfeits seed ${seed} at step ${steps + 1}: it ${fault}`),
    ...standings
      .filter(({ best }) => best.steps > 0)
      .map(({ bot, best }) => `Watch the best game of ${bot} (${best.outcome}): ${site}${best.hash}`),
  ];
  const result = {
    standings: standings.map(({ best, ...row }) => ({ ...row, bestScore: best.score })),
    runs: runs.map(({ hash, ...run }) => ({ ...run, link: site + hash })),
  };
  return { result, lines };
}

/** By mean score, and then by fewest forfeits. */
function standingsOf(runs: readonly SoloRun[]): Standing[] {
  const tops = new Map<number, number>();
  for (const { seed, score } of runs) tops.set(seed, Math.max(score, tops.get(seed) ?? 0));
  return [...new Set(runs.map(({ bot }) => bot))]
    .map((bot) => {
      const own = runs.filter((run) => run.bot === bot);
      const mean = (figure: "score" | "stage"): number =>
        Number((own.reduce((sum, run) => sum + run[figure], 0) / own.length).toFixed(1));
      return {
        bot,
        meanScore: mean("score"),
        meanStage: mean("stage"),
        topScores: own.filter(({ seed, score }) => score > 0 && score === tops.get(seed)).length,
        forfeits: own.filter(({ fault }) => fault).length,
        best: own.reduce((best, run) => ((run.score - best.score || run.steps - best.steps) > 0 ? run : best)),
      };
    })
    .sort((a, b) => b.meanScore - a.meanScore || a.forfeits - b.forfeits);
}
