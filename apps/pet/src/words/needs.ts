import { ATTRIBUTES, type Requirement, type State } from "@core/pet";
import type { Words } from "@core/pet/text";
import { entryOf } from "../art/entry.ts";
import { reais } from "./figures.ts";
import type { Tale } from "./storyteller.ts";
import type { Voice } from "./voice.ts";

type Titles = Readonly<Partial<Record<string, { readonly title: string }>>>;

/** What a choice asks of him, for one that the engine has locked. */
export function needsText(state: State, needs: Requirement, { words, labels }: Voice, tale: Tale): string {
  const { anyOf, allOf = [], noneOf = [] } = needs;
  const name = (fact: string): string => factName(fact, words, tale) ?? tale.labels.aPast;
  const either = new Intl.ListFormat(labels.tag, { type: "disjunction" });
  const levels = (["atLeast", "atMost"] as const).flatMap((side) =>
    [...ATTRIBUTES, "money" as const].flatMap((gauge) => {
      const [limit, limitText] = [needs[side]?.[gauge], tale.labels[side]];
      if (limit === undefined) return [];
      return gauge === "money"
        ? tale.labels.level(labels.money, limitText(reais(limit)), reais(state.story?.money ?? 0))
        : tale.labels.level(words.attributes[gauge], limitText(String(limit)), String(state.attributes[gauge]));
    }),
  );
  const facts = [
    ...(anyOf ? [either.format(new Set(anyOf.map(name)))] : []),
    ...allOf.map(name),
    ...noneOf.map((fact) => {
      const known = factName(fact, words, tale);
      return known ? tale.labels.not(known) : tale.labels.aPast;
    }),
  ];
  return tale.labels.needs([...new Set([...levels, ...facts])].join("; "));
}

/** A mark on his story has no name. */
function factName(fact: string, words: Words, tale: Tale): string | undefined {
  const [subject = "", id] = fact.split(".");
  if (id === undefined) return entryOf<{ title: string }>(words.conditions, fact)?.title;
  const attribute = ATTRIBUTES.find((name) => name === subject);
  if (attribute) return entryOf(words.bands[attribute], id);
  const { destinies: destiny, teens: teen, vices: vice, things } = tale;
  const groups = { age: words.ages, weather: words.weather, destiny, teen, vice, wears: things, owns: things };
  return entryOf(entryOf<Titles>(groups, subject) ?? {}, id)?.title;
}
