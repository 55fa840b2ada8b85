import type { Card, Effect, Requirement, StoryTables } from "@core/pet";
import { clauses, consequencesOf, listed, pairs, section } from "./table-cells.ts";

/** What each choice does is left out: it would give the stories away, and `--json` has it. */
export function describeStory({ teens, destinies, vices, things, endings, cards }: StoryTables): string[] {
  const row = (fact: string, effect: Effect, more?: string): string[] => [
    `\`${fact}\``,
    listed(effect.perDay),
    clauses([more, consequencesOf(effect)]),
  ];
  return [
    ...section(
      "What he becomes",
      ["While", "In 24 waking hours", "Also"],
      [
        ...Object.entries(teens).map(([id, teen]) => row(`teen.${id}`, teen, `leads to ${teen.leadsTo.join(", ")}`)),
        ...Object.entries(destinies).map(([id, destiny]) => row(`destiny.${id}`, destiny)),
        ...Object.entries(vices).map(([id, vice]) =>
          row(`vice.${id}`, vice, `from ${vice.actions.join(", ") || "no other"}`),
        ),
      ],
    ),
    ...section(
      "Things",
      ["Thing", "Kind", "R$", "In 24 waking hours", "On waking", "Also"],
      Object.entries(things).map(([id, thing]) => [
        `\`${id}\``,
        thing.kind,
        String(thing.price),
        listed(thing.perDay),
        listed(thing.night),
        consequencesOf(thing),
      ]),
    ),
    ...section("Chains", ["Chain", "Cards", "Opens at", "Needs"], chainRows(Object.values(cards))),
    ...section(
      "Endings",
      ["Ending", "Cause", "Needs"],
      endings.map(({ id, causes, needs }) => [`\`${id}\``, causes.join(" or "), needsOf(needs)]),
    ),
  ];
}

function chainRows(cards: readonly Card[]): string[][] {
  return [...new Set(cards.map(({ chain }) => chain))].map((chain) => {
    const own = cards.filter((card) => card.chain === chain);
    const openings = own.flatMap(({ opens }) => opens ?? []);
    const ages = new Set(openings.flatMap((opens) => opens.ages));
    return [
      `\`${chain}\``,
      String(own.length),
      [...ages].join(", "),
      openings.map(({ needs }) => needsOf(needs)).join(" or "),
    ];
  });
}

function needsOf({ anyOf, allOf, noneOf, atLeast, atMost }: Requirement = {}): string {
  return clauses([
    anyOf?.join(" or "),
    allOf?.join(" and "),
    noneOf && `not ${noneOf.join(" or ")}`,
    atLeast && pairs<number>(atLeast, (name, level) => `${name} at least ${level}`),
    atMost && pairs<number>(atMost, (name, level) => `${name} at most ${level}`),
  ]);
}
