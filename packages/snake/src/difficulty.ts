export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface Tuning {
  readonly firstStepMs: number;
  /** The share of the Versus CPU's moves that are any safe one, not the best. */
  readonly cpuRandomPercent: number;
  /** The Journey's rival rests for one step in this many. */
  readonly rivalRestsOneIn: number;
  /** The share of its moves in which the rival does not see the player's body. */
  readonly rivalOverlookPercent: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { firstStepMs: 170, cpuRandomPercent: 16, rivalRestsOneIn: 2, rivalOverlookPercent: 50 },
  normal: { firstStepMs: 130, cpuRandomPercent: 5, rivalRestsOneIn: 3, rivalOverlookPercent: 30 },
  hard: { firstStepMs: 95, cpuRandomPercent: 0, rivalRestsOneIn: 4, rivalOverlookPercent: 15 },
};
