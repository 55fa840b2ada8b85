import type { SoloRun } from "./solo.ts";

interface SoloStanding {
  readonly bot: string;
  readonly meanScore: number;
  readonly meanStage: number;
  /** The seeds on which it scored, and no bot scored more. */
  readonly topScores: number;
  readonly forfeits: number;
  readonly best: SoloRun;
}

/** By mean score, and then by fewest forfeits. */
export function soloStandings(runs: readonly SoloRun[]): SoloStanding[] {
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
