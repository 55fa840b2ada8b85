import { ensure } from "@core/kit";
import { rulebookOf, rulesetOf } from "./look-up.ts";
import { owns } from "./rules/things.ts";
import type { State } from "./state/state.ts";
import type { Story } from "./state/story.ts";

/** Checks a saved state's story against its rules and its tables. */
export function checkStory(state: State): void {
  const hasFields = rulesetOf(state).begin !== undefined;
  const expected = { dilemma: hasFields, destiny: hasFields, story: hasFields && !!rulebookOf(state).tables.story };
  for (const [field, isExpected] of Object.entries(expected))
    ensure(
      field in state === isExpected,
      `state.${field}`,
      isExpected ? "is missing" : "is not a field of these rules and tables",
    );
  if (state.story) for (const check of [checkIds, checkThings, checkDilemma]) check(state, state.story);
  else for (const field of ["dilemma", "destiny"] as const) ensure(!state[field], `state.${field}`, "needs a story");
}

function checkIds(state: State, story: Story): void {
  const { cards, things, teens, destinies, vices, endings = [] } = rulebookOf(state).tables.story ?? {};
  const named: [string, readonly (string | null | undefined)[], object?][] = [
    ["destiny", [state.destiny], destinies],
    ["dilemma.id", [state.dilemma?.id], cards],
    ["story.teen", [story.teen], teens],
    ["story.vice", [story.vice], vices],
    ["story.ending", [story.ending], Object.fromEntries(endings.map(({ id }) => [id, id]))],
    ["story.things", story.things, things],
    ["story.leanings", Object.keys(story.leanings), destinies],
    ["story.answers", story.answers.map(({ card }) => card), cards],
    ["story.coming", story.coming.map(({ card }) => card), cards],
  ];
  for (const [field, ids, entries = {}] of named)
    for (const id of ids)
      ensure(!id || Object.hasOwn(entries, id), `state.${field}`, `has "${id}", which is not in the tables`);
}

function checkThings(state: State, { things, hat, placed }: Story): void {
  const book = rulebookOf(state);
  ensure(new Set(things).size === things.length, "state.story.things", "must not repeat");
  ensure(hat === null || owns(state, book, hat, "hat"), "state.story.hat", "must be a hat of his");
  for (const id of Object.keys(placed))
    ensure(owns(state, book, id, "furniture"), `state.story.placed.${id}`, "must be furniture of his");
}

function checkDilemma(state: State, { lapsesAt }: Story): void {
  const { dilemma } = state;
  ensure((lapsesAt !== null) === !!dilemma, "state.story.lapsesAt", "must be set just while a dilemma is open");
  if (!dilemma) return;
  const ids =
    rulebookOf(state)
      .cards.get(dilemma.id)
      ?.choices.map(({ id }) => id) ?? [];
  ensure(
    dilemma.choices.every((id, index) => id === ids[index]),
    "state.dilemma.choices",
    "must be the card's, in their order",
  );
}
