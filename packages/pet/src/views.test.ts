// What a client reads off a state is pinned as the state is. These hashes are those of the first release, and never change.
import { expect, test } from "vitest";
import { sample } from "./samples.ts";
import { hashIdling, hashViews } from "./view-hashes.ts";

const PINNED = sample("golden-views.json");

test("his looks, messages, open buttons and modifiers are as released, all through the careless lives", () => {
  const actions = Object.keys(sample("tables.json").actions);
  expect(hashViews(sample("goldens/careless.json").runs, actions)).toEqual(PINNED.views);
});

test("he blinks and hops as released", () => {
  expect(hashIdling()).toEqual(PINNED.idle);
});
