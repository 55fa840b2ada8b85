import { createGame, type Input, type State, type Tables, tablesOf } from "@core/pet";
import { dabbler } from "../pet/carers.ts";
import { Home } from "../pet/home.ts";
import { inheritance } from "../pet/lives.ts";
import type { Played } from "./choosing.ts";
import { cover, each, play } from "./pet-lives.ts";
import { within } from "./recording.ts";

const CANDIDATES = 200;

export const STORY_FIELDS: readonly string[] = [
  ..."dilemma.id dilemma.choices destiny".split(" "),
  ...within(
    "story",
    "money teen vice ending things hat placed worn marks leanings answers coming lapsesAt nextCallAt lastCallDay paidDay bests random",
  ),
];

/** Whole lives that between them show every rule of a story. The sample of the tables pins the figures of each card. */
export function storyLives(rules: State["rules"]): Played[] {
  const tables = tablesOf(createGame({ rules }));
  const candidates = Array.from({ length: CANDIDATES }, (_, seed) => {
    const options = { rules, ...(seed % 4 !== 0 && inheritance(seed, tables)) };
    const inputs: Input[] = [...MISTAKES];
    dabbler(new Home(seed, options, inputs));
    return play("dabbler", { ...options, seed }, (_state, index) => inputs[index]);
  });
  return cover(required(tables), [], candidates);
}

/** Each is refused, and so changes nothing. */
const MISTAKES: readonly Input[] = [
  { choice: "yes" },
  { score: 9 },
  { buy: "moon" },
  { buy: "crown" },
  { wear: "moon" },
];

function required({ actions, story }: Tables): string[] {
  const first = tablesOf({ rules: 1, tables: null }).actions;
  return [
    ...Object.keys(actions).flatMap((id) => (id in first ? [] : `finished ${id}`)),
    ...Object.values(actions).flatMap(({ minigame }) => (minigame ? `scored ${minigame}` : [])),
    ...each("became teen", story?.teens),
    ...each("became destiny", story?.destinies),
    ...Object.keys(story?.vices ?? {}).map((vice) => `dilemma-opened will-${vice}`),
    ...["no-money", "no-dilemma", "no-minigame", "not-for-sale", "not-his", "no-room"].map((id) => `refused ${id}`),
    ...["dilemma-answered", "dilemma-lapsed", "hinted", "paid", "gained", "ending sweetheart", "ending courier"],
  ];
}
