// What one entry of the tables says of another.
import { ensure } from "@core/kit";
import { tablesOf } from "./look-up.ts";
import { AGES, ATTRIBUTES, CONDITIONS, WEATHERS } from "./tables/names.ts";
import type { Card, Effect, Fact, Outcome, Requirement, StoryTables, Tables } from "./tables/tables.ts";

type Group = [field: string, effects: object & Partial<Record<string, Effect>>];

/** The names that an entry may use, of each kind. */
interface Names {
  readonly action: ReadonlySet<string>;
  readonly fact: ReadonlySet<string>;
  readonly card: ReadonlySet<string>;
  readonly thing: ReadonlySet<string>;
  readonly destiny: ReadonlySet<string>;
}

const DESCRIPTIONS: Record<keyof Names, string> = {
  action: "an action",
  fact: "a condition, band, age or weather, or a fact of the story",
  card: "a card",
  thing: "a thing",
  destiny: "a destiny",
};

/**
 * Whether it is a built-in action that the first tables lacked. A program written for those can remove an action, a band
 * or the whole story without knowing what has come to mention it since, so such mentions are let be, and do nothing.
 */
export function isNewAction(id: string): boolean {
  return (
    Object.hasOwn(tablesOf({ tables: null }).actions, id) &&
    !Object.hasOwn(tablesOf({ rules: 1, tables: null }).actions, id)
  );
}

export function checkReferences(tables: Tables, root: string): void {
  const builtIn = tablesOf({ tables: null });
  const names: Names = {
    action: new Set([...keysOf(tables.actions), ...keysOf(builtIn.actions).filter(isNewAction)]),
    fact: new Set([...lifeFacts(tables), ...storyFacts(tables), ...storyFacts(builtIn)]),
    card: new Set(keysOf(tables.story?.cards)),
    thing: new Set(keysOf(tables.story?.things)),
    destiny: new Set(keysOf((tables.story ?? builtIn.story)?.destinies)),
  };
  checkLife(tables, names, root);
  if (!tables.story) return;
  const action = new Set([...names.action, ...keysOf(builtIn.actions)]);
  const fact = new Set([...names.fact, ...lifeFacts(builtIn)]);
  checkStoryTables(tables.story, { ...names, action, fact }, `${root}.story`);
}

function checkLife(tables: Tables, names: Names, root: string): void {
  const { attributes, conditions, ages, weather } = tables;
  const bands = ATTRIBUTES.map((name): Group => [`attributes.${name}.bands`, attributes[name].bands]);
  checkEffects([...bands, ...Object.entries({ conditions, ages, weather })], names, root);
  for (const [id, { needs, leans }] of Object.entries(tables.actions)) {
    checkList(names, "fact", needs?.anyOf, `${root}.actions.${id}.needs.anyOf`);
    checkKeys(names, "destiny", leans, `${root}.actions.${id}.leans`);
  }
  for (const list of ["poses", "overlays", "messages"] as const)
    for (const [index, { when }] of tables[list].entries())
      checkList(names, "fact", when, `${root}.${list}[${index}].when`);
}

function checkStoryTables(
  { cards, teens, destinies, vices, things, endings }: StoryTables,
  names: Names,
  root: string,
): void {
  checkEffects(Object.entries({ teens, destinies, vices, things }), names, root);
  for (const [id, { leadsTo }] of Object.entries(teens))
    checkList(names, "destiny", leadsTo, `${root}.teens.${id}.leadsTo`);
  for (const [id, { actions }] of Object.entries(vices))
    checkList(names, "action", actions, `${root}.vices.${id}.actions`);
  const uses = { ...names, action: new Set([...names.action, "asleep"]) };
  for (const [id, { usedFor }] of Object.entries(things))
    checkList(uses, "action", usedFor, `${root}.things.${id}.usedFor`);
  for (const [index, { needs }] of endings.entries()) checkNeeds(names, needs, `${root}.endings[${index}].needs`);
  for (const [id, card] of Object.entries(cards)) checkCard(card, names, `${root}.cards.${id}`);
}

function checkCard({ opens, choices, lapse }: Card, names: Names, field: string): void {
  checkNeeds(names, opens?.needs, `${field}.opens.needs`);
  checkOutcome(names, lapse, `${field}.lapse`);
  for (const [index, choice] of choices.entries()) {
    const at = `${field}.choices[${index}]`;
    ensure(
      choices.findIndex(({ id }) => id === choice.id) === index,
      `${at}.id`,
      "is already the id of another choice",
    );
    ensure(index === 2 || !choice.needs, `${at}.needs`, "is only for a third choice: the first two are always open");
    checkNeeds(names, choice.needs, `${at}.needs`);
    checkOutcome(names, choice, at);
  }
}

function checkOutcome(names: Names, { next, gives, leans }: Outcome, field: string): void {
  if (next) checkName(names, "card", next.card, `${field}.next.card`);
  if (gives) checkName(names, "thing", gives, `${field}.gives`);
  checkKeys(names, "destiny", leans, `${field}.leans`);
}

function checkNeeds(names: Names, needs: Requirement | undefined, field: string): void {
  for (const list of ["anyOf", "allOf", "noneOf"] as const) checkList(names, "fact", needs?.[list], `${field}.${list}`);
}

function checkEffects(groups: readonly Group[], names: Names, root: string): void {
  for (const [group, effects] of groups) {
    for (const [name, { forbids, alters, urges = {} } = {}] of Object.entries(effects)) {
      const field = `${root}.${group}.${name}`;
      checkList(names, "action", forbids?.actions, `${field}.forbids.actions`);
      checkKeys(names, "action", alters, `${field}.alters`);
      for (const [urge, [fewest, most]] of Object.entries(urges))
        ensure(fewest <= most, `${field}.urges.${urge}`, "must give the fewest minutes first");
    }
  }
}

function checkName(names: Names, kind: keyof Names, id: string, field: string): void {
  ensure(names[kind].has(id), field, `is "${id.slice(0, 60)}", which is not ${DESCRIPTIONS[kind]}`);
}

function checkList(names: Names, kind: keyof Names, ids: readonly string[] | undefined, field: string): void {
  for (const [index, id] of ids?.entries() ?? []) checkName(names, kind, id, `${field}[${index}]`);
}

function checkKeys(names: Names, kind: keyof Names, entries: object | undefined, field: string): void {
  for (const id of keysOf(entries)) ensure(names[kind].has(id), `${field}.${id}`, `is not ${DESCRIPTIONS[kind]}`);
}

function lifeFacts({ attributes }: Tables): Fact[] {
  const bands = ATTRIBUTES.flatMap((name) => about(name, keysOf(attributes[name].bands)));
  return [...CONDITIONS, ...about("age", AGES), ...about("weather", WEATHERS), ...bands];
}

function storyFacts({ story, actions }: Tables): Fact[] {
  const outcomes = Object.values(story?.cards ?? {}).flatMap(({ choices, lapse }) => [...choices, lapse]);
  return [
    ...about("teen", keysOf(story?.teens)),
    ...about("destiny", keysOf(story?.destinies)),
    ...about("vice", keysOf(story?.vices)),
    ...["owns", "wears"].flatMap((subject) => about(subject, keysOf(story?.things))),
    ...[...outcomes, ...Object.values(actions)].flatMap(({ marks = [] }) => about("mark", marks)),
  ];
}

function about(subject: string, ids: readonly string[]): Fact[] {
  return ids.map((id) => `${subject}.${id}`);
}

function keysOf(entries: object = {}): string[] {
  return Object.keys(entries);
}
