/** In the order that an album lists them: those of one life, and then those that take several. */
export const ACHIEVEMENT_IDS = [
  "third-way",
  "soup-again",
  "fertiliser",
  "street-food",
  "hat-rack",
  "showroom",
  "in-debt",
  "nest-egg",
  "golden-paw",
  "wooden-spoon",
  "pentathlon",
  "decisive",
  "knows-everyone",
  "rematch",
  "jinxed",
  "never-again",
  "teetotal",
  "whole-life",
  "same-mistake",
  "dynasty",
  "careers",
  "loyalty-card",
  "heard-it-all",
  "every-ending",
] as const;
export type AchievementId = (typeof ACHIEVEMENT_IDS)[number];

/** Plain text. `goal` says how to earn it, and `line` is for when it has been earned. */
export type AchievementWords = Readonly<
  Record<AchievementId, { readonly title: string; readonly goal: string; readonly line: string }>
>;
