import type { State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import { ATTRIBUTES } from "../tables/names.ts";
import type { Fact, Levels, Requirement } from "../tables/tables.ts";

export function anyHolds(state: State, facts: readonly Fact[]): boolean {
  return facts.some((fact) => holds(state, fact));
}

export function meets(state: State, { anyOf, allOf = [], noneOf = [], atLeast, atMost }: Requirement = {}): boolean {
  return (
    (!anyOf || anyHolds(state, anyOf)) &&
    allOf.every((fact) => holds(state, fact)) &&
    !anyHolds(state, noneOf) &&
    everyLevel(state, atLeast, (level, limit) => level >= limit) &&
    everyLevel(state, atMost, (level, limit) => level <= limit)
  );
}

export function mark(state: State, added?: readonly string[]): void {
  if (added) changeStory(state, ({ marks }) => ({ marks: [...new Set([...marks, ...added])] }));
}

function holds(state: State, fact: Fact): boolean {
  const [subject, id] = fact.split(".");
  const { story } = state;
  if (id === undefined) return state.conditions.some((name) => name === fact);
  switch (subject) {
    case "age":
    case "weather":
    case "destiny":
      return state[subject] === id;
    case "teen":
    case "vice":
      return story?.[subject] === id;
    case "wears":
      return story?.hat === id;
    case "owns":
      return story?.things.includes(id) ?? false;
    case "mark":
      return story?.marks.includes(id) ?? false;
    default:
      return ATTRIBUTES.some((name) => name === subject && state.bands[name] === id);
  }
}

function everyLevel(
  state: State,
  limits: Levels | undefined,
  fits: (level: number, limit: number) => boolean,
): boolean {
  if (!limits) return true;
  const check = (level: number, limit?: number): boolean => limit === undefined || fits(level, limit);
  return (
    check(state.story?.money ?? 0, limits.money) &&
    ATTRIBUTES.every((name) => check(state.attributes[name], limits[name]))
  );
}
