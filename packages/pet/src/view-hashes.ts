// Hashes of what a client reads off a state, for golden-views.json. Tests also run this inside browsers.
import { type GoldenRun, hashRuns } from "@core/tooling/contract/golden";
import { advance, appearance, availability, createGame, createIdle, messages, stepIdle } from "./index.ts";
import { rulebookOf } from "./look-up.ts";
import { changesOf } from "./rules/habit.ts";

type Viewed = { state: ReturnType<typeof createGame>; seen?: unknown };
type Idle = ReturnType<typeof createIdle>;

/** His looks, messages, open buttons and modifiers, after every step of each run. */
export function hashViews(runs: GoldenRun[], tableActions: readonly string[]): string[] {
  const actions = [...tableActions, "interrupt", "accept-school", "decline-school", "x"];
  const viewer = {
    createGame: (options: object): Viewed => ({ state: createGame(options) }),
    advance(view: Viewed, input: object): void {
      const { state } = view;
      advance(state, input);
      const { pose, overlays } = appearance(state);
      view.seen = [
        [pose, overlays, messages(state).map(({ id, menu, urgent }) => [id, menu, urgent])],
        actions.map((action) => [availability(state, action).reason, changesOf(state, rulebookOf(state), action)]),
      ];
    },
  };
  return hashRuns(viewer, { fields: ["seen"], runs });
}

/** His blinks and hops. */
export function hashIdling(): string[] {
  const idler = {
    createGame: ({ seed }: { seed: number }): Idle => createIdle(seed),
    advance: (idle: Idle, input: Parameters<typeof stepIdle>[1]): Idle => Object.assign(idle, stepIdle(idle, input)),
  };
  const inputs: GoldenRun["inputs"] = [
    [{ ms: 250 }, 400],
    [{ ms: 16.5, stayAt: { x: 20, y: 140 } }, 60],
    [{ ms: 3_600_000 }, 2],
  ];
  const runs = [0, 1, 0xffff_ffff].map((seed) => ({ name: "", options: { seed }, inputs, hash: "" }));
  return hashRuns(idler, { fields: ["time", "spot", "trip", "blink", "nextBlinkAt", "nextTripAt", "random"], runs });
}
