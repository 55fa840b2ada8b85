// A download of its own, since it is longer than the rest of the game.
export { quip, storyAbout } from "@core/pet/story/en";

/** The page's own words around those of his story. */
export type StoryLabels = ReturnType<typeof storyLabelsAbout>;

// biome-ignore lint/nursery/useExplicitReturnType: its shape is the type that the other language must match
export const storyLabelsAbout = (name: string) => ({
  stranger: "A stranger",
  wantsAWord: (who: string): string => `${who} wants a word with ${name}.`,
  later: "Not now",
  chose: (day: number, choice: string): string => `Because on day ${day} you chose “${choice}”`,
  ignored: (day: number, who: string): string => `Because on day ${day} ${who} got no answer`,
  needs: (what: string): string => `Needs: ${what}`,
  level: (gauge: string, limit: string, now: string): string => `${gauge} ${limit} (he has ${now})`,
  atLeast: (level: string): string => `${level} or more`,
  atMost: (level: string): string => `${level} or less`,
  not: (what: string): string => `not ${what}`,
  aPast: "a different past",
  gained: (thing: string): string => `New: ${thing}`,
  leans: (destiny: string): string => `A step toward: ${destiny}`,
  toBeContinued: "To be continued…",
  theEnd: "The end",
  goOn: "Go on",
  gaveUp: (who: string): string => `${who} gave up waiting.`,
  pocketMoney: (sum: string): string[] => [
    `Pocket money: ${sum}. He counted it in front of you.`,
    `Pocket money: ${sum}. He asked about inflation.`,
    `Pocket money: ${sum}. He bit the coin, and then he ate some of it.`,
    `Pocket money: ${sum}. No thanks were given, and none are owed, he says.`,
    `Pocket money: ${sum}. Uncle Valdir felt it from three streets away.`,
  ],
  pension: (sum: string): string[] => [
    `Pension: ${sum}. In his day that bought a house.`,
    `Pension: ${sum}. He queued from five, for the company.`,
    `Pension: ${sum}. The government is sorry to see him so well.`,
  ],
  wage: (sum: string): string[] => [
    `Pay day: ${sum}. It's only passing through.`,
    `Pay day: ${sum}. Rich until about teatime.`,
    `Pay day: ${sum}. Seu Tonhão has already wiped a table.`,
    `Pay day: ${sum}. He looked in the envelope for the rest.`,
    `Pay day: ${sum}. The dignity of labour, less deductions.`,
  ],
  hint: "A worrying sign",
  teen: "It's just a phase",
  destiny: "It's for life",
  heading: "Where he's heading",
  undecided: "Nowhere yet. What he does, and what you answer, will settle it.",
  canChange: "What he does, and what you answer, can still change it.",
  hisLife: "His life",
  hisWork: "Now he can",
  bornWith: "The vice that he was born with",
  handsDown: "The vice that he would hand down",
});
