// Shorthand for the archipelago's browser tests, and for the lab's tour.
import {
  advance,
  createGame,
  createProfile,
  LEVELS,
  type Profile,
  type State,
  solveLevel,
} from "@core/fractions/adventure";
import type { Player } from "@core/tooling/browser/player";

export const MAP = ".island-map:not([inert]) .dock";
export const LEVEL = ".level:not([hidden])";

/** That of a child who has finished the first `count` levels, with three stars, two, three, one and so on. */
export function profileOf(count: number, outfit = createProfile().outfit): Profile {
  const bests = LEVELS.slice(0, count).map((id, i) => [id, { stars: [3, 2, 3, 1][i % 4], duckling: i % 2 === 0 }]);
  return { ...createProfile(), levels: Object.fromEntries(bests), outfit };
}

/** A level played without a miss until it `isThere`. */
export function playedUntil(level: string, isThere: (state: State) => boolean): State {
  const state = createGame({ level, seed: 7 });
  for (const input of solveLevel({ level, seed: 7 })) if (!isThere(state)) advance(state, input);
  return state;
}

/** A level with every challenge solved, and only the way to the goal left. */
export function nearlyWon(level: string): State {
  return playedUntil(level, ({ current, challenges }) => current === challenges.length);
}

interface Past {
  readonly profile: Profile;
  readonly told?: readonly string[];
  readonly unfinished?: readonly State[];
}

/** Makes Ana the device's current child, with this behind her. */
export async function giveAna({ page }: Player, { profile, told = ["opening"], unfinished = [] }: Past): Promise<void> {
  const progress = { version: 1, asked: 0, rungs: {}, reviews: [] };
  const at = unfinished[0]?.level ?? null;
  const stored = {
    children: { current: "ana", children: [{ id: "ana", name: "Ana", progress }] },
    profiles: [{ id: "ana", profile, progress: null, at, told, listed: [], playedAt: 1_800_000_000_000 }],
    levels: unfinished.map((state) => ({ player: "ana", list: null, holder: "", state })),
  };
  await page.evaluate((all) => {
    for (const [name, data] of Object.entries(all))
      localStorage.setItem(`fliperama.fractions.${name}`, JSON.stringify({ version: 1, data }));
  }, stored);
}

/** From the pause menu of a level that is nearly won, to its result. */
export async function rideToTheEnd(player: Player): Promise<void> {
  await player.page.getByRole("button", { name: "Carona" }).click();
  await player.setRefreshRate(15);
  await player.wait(1800);
  await player.page.waitForSelector(".result");
}
