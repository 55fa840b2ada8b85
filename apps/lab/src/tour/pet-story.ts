import { createGame, type GameEvent, type Input, type State, step, tablesOf } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { CARERS } from "../pet/carers.ts";
import { HOUR, Home } from "../pet/home.ts";
import { click, edited, keep, PET_VISIT } from "../pet/page.ts";
import type { Route } from "./route.ts";

const SEEDS = [7, 8, 9, 10, 11, 12, 13, 14];

export const PET_STORY: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const after = async (name: string, ms: number): Promise<void> => {
      await player.wait(ms);
      await shoot(name);
    };
    const open = async (state: State, clock?: object): Promise<void> => {
      await keep(player, state, clock);
      await player.page.waitForLoadState("networkidle");
      await player.setRefreshRate(10);
    };
    const panel = async (name: string): Promise<void> => {
      for (let second = 0; second < 20 && !(await player.page.locator(".comic").count()); second++)
        await player.wait(1000);
      await player.page.waitForLoadState("networkidle");
      await after(name, 1100);
    };
    const answer = async (name: string): Promise<void> => {
      await click(player, "Atender");
      await panel(name);
      await player.page.locator(".reply").first().click();
      await panel(`${name}-outcome`);
    };
    const card = (state: State): NonNullable<ReturnType<typeof tablesOf>["story"]>["cards"][string] | undefined =>
      tablesOf(state).story?.cards[state.dilemma?.id ?? ""];

    await open(justBefore(({ type }) => type === "dilemma-opened"));
    await after("knock", 400);
    await after("caller", 2400);
    await answer("dilemma");
    const consequence = reached((state) => card(state)?.choices.length === 3 && !card(state)?.opens);
    await open(edited(consequence, { study: 20, discipline: 30, social: 30, health: 60 }));
    await answer("consequence");
    await open(reached((state) => state.age === "adult" && card(state)?.place === "bar"));
    await answer("at-the-bar");

    await open(justBefore(({ type }) => type === "hinted"));
    await panel("hint");
    await open(justBefore((event) => event.type === "became" && event.stage === "teen"));
    await panel("teenager");
    await click(player, "Vida que segue", "Ficha");
    await after("prospects", 100);
    const lastNight = justBefore((event) => event.type === "became" && event.stage === "destiny");
    await open(lastNight);
    await panel("destiny");

    const seenAt = Date.now() - 40 * HOUR * 1000;
    await open(consequence, { pace: "real", bedtime: 1320, babysitter: false, seenAt, carryMs: 0, setBackMs: 0 });
    await after("lapsed", 200);
  },
};

/** Each step of the lives of a sensible carer's rabbits. */
function* steps(): Generator<{ before: State; after: State }> {
  for (const seed of SEEDS) {
    const inputs: Input[] = [];
    CARERS.sensible(new Home(seed, {}, inputs));
    let before = createGame({ seed });
    for (const input of inputs) {
      const after = step(before, input);
      yield { before, after };
      before = after;
    }
  }
}

function reached(holds: (state: State) => boolean): State {
  for (const { after } of steps()) if (holds(after)) return after;
  throw new Error(`No rabbit came to ${holds}`);
}

function justBefore(isWanted: (event: GameEvent) => boolean): State {
  for (const { before, after } of steps()) {
    const event = after.events.find(isWanted);
    if (event) return step(before, { seconds: Math.max(0, event.time - before.time - 5) });
  }
  throw new Error(`No rabbit came to ${isWanted}`);
}
