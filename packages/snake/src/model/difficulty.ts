export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A figure for each difficulty. */
export type ByDifficulty = Readonly<Record<Difficulty, number>>;
