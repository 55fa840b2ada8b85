import type { StoryTables } from "@core/pet";
import { percentile } from "../percentile.ts";
import { endlessCards, outclassedChoices } from "./card-faults.ts";
import { type Goal, type Outcomes, percent } from "./goals.ts";
import { HEIR, type Life, MASHING } from "./lives.ts";

const FEWEST_DESTINIES = 5;
const COMMONEST_DESTINY = 0.4;
/** A consequence any later than this has as good as never come. */
const MOST_DAYS_LATE = 7;
const NAMED = 5;
/** Those who come often enough to be held to that, and whose rabbits live long enough to be compared. */
const REGULARS = ["sensible", "aloof", "bookish", "sporty", "vain", "streetwise", "miser", "spendthrift", HEIR];

export function judgeStory(outcomes: Outcomes, story: StoryTables): Goal[] {
  const of = (carer: string): readonly Life[] => outcomes.get(carer) ?? [];
  const cared = [...outcomes].flatMap(([carer, lives]) => (carer.startsWith(MASHING) ? [] : lives));
  return [
    allReached(cared, story),
    noDeadEnds(cared, story),
    noneOutclassed(story),
    variedDestinies(of("sensible")),
    variedCards(REGULARS.map((carer) => [carer, of(carer)])),
  ];
}

function allReached(lives: readonly Life[], { cards, destinies, endings }: StoryTables): Goal {
  const kinds = [
    { kind: "cards", ids: Object.keys(cards), met: new Set(lives.flatMap((life) => life.cards)) },
    { kind: "destinies", ids: Object.keys(destinies), met: new Set(lives.map(({ destiny }) => destiny)) },
    { kind: "endings", ids: endings.map(({ id }) => id), met: new Set(lives.map(({ ending }) => ending)) },
  ].map(({ kind, ids, met }) => ({ kind, count: ids.length, missed: ids.filter((id) => !met.has(id)) }));
  const missed = kinds.flatMap((kind) => kind.missed);
  const counts = kinds.map(({ kind, count, missed }) => `${count - missed.length} of ${count} ${kind}`);
  return {
    goal: "Every card, destiny and ending is reached",
    found: counts.join(", ") + naming("not", missed),
    holds: missed.length === 0,
  };
}

function noDeadEnds(lives: readonly Life[], story: StoryTables): Goal {
  const endless = endlessCards(story);
  const latest = lives.reduce((most, { daysLate }) => Math.max(most, daysLate), 0);
  return {
    goal: "No chain dead-ends",
    found: `the latest consequence is ${latest} days overdue${naming("no way out of", endless)}`,
    holds: endless.length === 0 && latest <= MOST_DAYS_LATE,
  };
}

function noneOutclassed(story: StoryTables): Goal {
  const outclassed = outclassedChoices(story);
  const choices = Object.values(story.cards).flatMap((card) => card.choices);
  return {
    goal: "No choice is better than a fellow in every way",
    found: `${outclassed.length} such pairs among ${choices.length} choices${naming("as in", outclassed)}`,
    holds: outclassed.length === 0,
  };
}

function variedDestinies(lives: readonly Life[]): Goal {
  const destinies = lives.flatMap(({ destiny }) => destiny ?? []);
  const shares = [...new Set(destinies)]
    .map((id) => ({ id, share: destinies.filter((other) => other === id).length / lives.length }))
    .sort((a, b) => b.share - a.share);
  const named = [shares[0], shares.at(-1)].map((one) => (one ? `${one.id} (${percent(one.share)})` : "none"));
  return {
    goal: "Choosing at random meets five destinies, none in over 40% of lives",
    found: `${shares.length}, from ${named.join(" to ")}`,
    holds: shares.length >= FEWEST_DESTINIES && shares.every(({ share }) => share <= COMMONEST_DESTINY),
  };
}

function variedCards(carers: readonly (readonly [string, readonly Life[]])[]): Goal {
  const medians = carers
    .map(([carer, lives]) => ({ carer, median: medianShared(lives) }))
    .sort((a, b) => b.median - a.median);
  const named = [medians.at(-1), medians[0]].map((one) => one && `${percent(one.median)} (${one.carer})`);
  return {
    goal: "Two lives of one carer share under half of their cards",
    found: `medians from ${named.join(" to ")}`,
    holds: medians.every(({ median }) => median < 0.5),
  };
}

/** Of the cards of each life, the share that the life before it also had. */
function medianShared(lives: readonly Life[]): number {
  const shares = lives.slice(1).map(({ cards }, index) => {
    const before = new Set(lives[index]?.cards);
    return cards.filter((card) => before.has(card)).length / Math.max(cards.length, 1);
  });
  return shares.length > 0 ? percentile(shares, 0.5) : 0;
}

function naming(lead: string, ids: readonly string[]): string {
  return ids.length === 0 ? "" : `; ${lead} ${ids.slice(0, NAMED).join(", ")}${ids.length > NAMED ? " and more" : ""}`;
}
