// What a client reads off a state is pinned as the state is. These hashes are those of the first release, and never change.
import { hashRuns } from "@core/tooling/contract/golden";
import { expect, test } from "vitest";
import { advance, appearance, availability, createGame, createIdle, messages, stepIdle } from "./index.ts";
import { rulebookOf } from "./look-up.ts";
import { changesOf } from "./rules/habit.ts";
import { sample } from "./samples.ts";

const PINNED = sample("golden-views.json");
const ACTIONS = [...Object.keys(sample("tables.json").actions), "interrupt", "accept-school", "decline-school", "x"];

test("his looks, messages, open buttons and modifiers are as released, all through the careless lives", () => {
  const viewer = {
    createGame: (options) => ({ state: createGame(options) }),
    advance(view, input) {
      const { state } = view;
      advance(state, input);
      const { pose, overlays } = appearance(state);
      view.seen = [
        [pose, overlays, messages(state).map(({ id, menu, urgent }) => [id, menu, urgent])],
        ACTIONS.map((action) => [availability(state, action).reason, changesOf(state, rulebookOf(state), action)]),
      ];
    },
  };
  expect(hashRuns(viewer, { fields: ["seen"], runs: sample("goldens/careless.json").runs })).toEqual(PINNED.views);
});

test("he blinks and hops as released", () => {
  const idler = {
    createGame: ({ seed }) => createIdle(seed),
    advance: (idle, input) => Object.assign(idle, stepIdle(idle, input)),
  };
  const inputs = [
    [{ ms: 250 }, 400],
    [{ ms: 16.5, stayAt: { x: 20, y: 140 } }, 60],
    [{ ms: 3_600_000 }, 2],
  ];
  const runs = [0, 1, 0xffff_ffff].map((seed) => ({ options: { seed }, inputs }));
  const fields = ["time", "spot", "trip", "blink", "nextBlinkAt", "nextTripAt", "random"];
  expect(hashRuns(idler, { fields, runs })).toEqual(PINNED.idle);
});
