// What can be seen to be wrong with the cards without playing them.
import { ATTRIBUTES, type Card, type Choice, type StoryTables } from "@core/pet";

/** Each choice that another on its card equals or beats in every figure, as "card: better > worse". */
export function outclassedChoices({ cards, things }: StoryTables): string[] {
  // Less alcohol is better, and a gift is worth its price. Where a choice leads is a matter of taste.
  const figuresOf = ({ changes = {}, money = 0, gives = "", starts }: Choice): number[] => [
    ...ATTRIBUTES.map((name) => (name === "alcohol" ? -1 : 1) * (changes[name] ?? 0)),
    changes.lifespan ?? 0,
    money + (things[gives]?.price ?? 0),
    starts ? -1 : 0,
  ];
  const beats = (one: Choice, other: Choice): boolean => {
    const theirs = figuresOf(other);
    const leads = figuresOf(one).map((figure, index) => figure - (theirs[index] ?? 0));
    return leads.every((lead) => lead >= 0) && leads.some((lead) => lead > 0);
  };
  return Object.entries(cards).flatMap(([id, { choices }]) =>
    choices.flatMap((one) =>
      choices.filter((other) => beats(one, other)).map((other) => `${id}: ${one.id} > ${other.id}`),
    ),
  );
}

/** Each card from which no run of choices brings its chain to a close. */
export function endlessCards({ cards }: StoryTables): string[] {
  const open = new Map<string, Card>(Object.entries(cards));
  for (let before = -1; open.size !== before; ) {
    before = open.size;
    for (const [id, { choices }] of open)
      if (choices.some(({ next }) => !next || !open.has(next.card))) open.delete(id);
  }
  return [...open.keys()];
}
