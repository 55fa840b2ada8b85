// Which of the things that really happened to him go in his obituary.
import { tablesOf } from "../look-up.ts";
import { ageOn } from "../rules/life.ts";
import { DAY } from "../state/clock.ts";
import type { State } from "../state/state.ts";
import type { Answer } from "../state/story.ts";
import { ATTRIBUTES, type Cause, type Changes } from "../tables/names.ts";
import type { Card, Outcome, Tables } from "../tables/tables.ts";
import { hashOf } from "./hash.ts";
import { type Moment, PANELS } from "./household.ts";

type Found = Omit<Moment, "age" | "hat">;

/** What makes a choice matter, in points that compare with those of his attributes. */
const WEIGHT = { decidedEnding: 200, ledToDestiny: 25, third: 25, gift: 20, eachEarlierCard: 10, lapsed: -500 };
/** Up to this many points come from his seed, and an incident counts for no more, so that the same one is not in every strip. */
const WHIM = 30;

export function momentsOf(state: State, cause: Cause): Moment[] {
  const tables = tablesOf(state);
  const [choice, secondChoice, ...moreChoices] = choicesOf(state, tables);
  const [incident, ...moreIncidents] = incidentsOf(state, tables);
  const wanted = [
    turningPoint(state),
    choice,
    secondChoice,
    incident,
    habitOf(state, tables),
    ...state.memories.filter(({ kind }) => kind === "condition").slice(-1),
    ...moreChoices,
    ...moreIncidents,
  ].filter((found) => found !== undefined);
  const middle: Found[] = wanted.slice(0, PANELS.most - 2);
  // Even the shortest life had its best and its worst.
  middle.push(...extremesOf(state, tables).slice(0, Math.max(0, PANELS.fewest - 2 - middle.length)));
  const all: Found[] = [
    { kind: "arrival", id: "baby", time: state.history[0]?.time ?? 0 },
    ...middle,
    { kind: "end", id: cause, time: state.time },
  ];
  return all.sort((a, b) => a.time - b.time).map((found) => ({ ...found, ...looksAt(state, tables, found.time) }));
}

function looksAt({ story }: State, tables: Tables, time: number): Pick<Moment, "age" | "hat"> {
  const hat = story?.worn.findLast((change) => change.time <= time)?.hat;
  return { age: ageOn(tables, Math.floor(time / DAY) + 1), ...(hat && { hat }) };
}

/** What he became or, with no story, the last age that he reached. */
function turningPoint({ destiny, story, memories }: State): Found | undefined {
  const birthdays = memories.filter(({ kind }) => kind === "age");
  const since = (age: string): number => birthdays.find(({ id }) => id === age)?.time ?? birthdays.at(-1)?.time ?? 0;
  if (birthdays.length === 0) return undefined;
  if (destiny) return { kind: "destiny", id: destiny, time: since("adult") };
  return story?.teen ? { kind: "teen", id: story.teen, time: since("teenager") } : birthdays.at(-1);
}

/** The answer that mattered most in each chain, the weightiest first, and a new face before one that is already in. */
function choicesOf(state: State, tables: Tables): Found[] {
  const depths = new Map<string, number>();
  const weighed = (state.story?.answers ?? []).flatMap((answer) => {
    const card = tables.story?.cards[answer.card];
    if (!card) return [];
    const depth = depths.get(card.chain) ?? 0;
    depths.set(card.chain, depth + 1);
    const outcome = card.choices.find(({ id }) => id === answer.choice) ?? card.lapse;
    const weight = weightOf(state, tables, card, outcome) + depth * WEIGHT.eachEarlierCard + whim(state, answer.card);
    return { found: choiceMoment(answer, card, outcome), weight };
  });
  const best = firstOfEach(heaviestFirst(weighed), ({ chain }) => chain);
  return [...new Set([...firstOfEach(best, ({ character }) => character), ...best])];
}

function weightOf({ destiny, story }: State, tables: Tables, card: Card, outcome: Outcome): number {
  const { allOf = [], anyOf = [] } = tables.story?.endings.find(({ id }) => id === story?.ending)?.needs ?? {};
  const { changes = {}, money = 0, leans = {}, marks = [], gives } = outcome;
  const reasons: [boolean, number][] = [
    [marks.some((mark) => [...allOf, ...anyOf].includes(`mark.${mark}`)), WEIGHT.decidedEnding],
    [Object.keys(leans).some((id) => id === destiny), WEIGHT.ledToDestiny],
    [outcome === card.choices[2], WEIGHT.third],
    [gives !== undefined, WEIGHT.gift],
    [outcome === card.lapse, WEIGHT.lapsed],
  ];
  return reasons.reduce((sum, [holds, points]) => sum + (holds ? points : 0), sizeOf(changes) + Math.abs(money) / 2);
}

function choiceMoment({ time, card: id, choice }: Answer, card: Card, { pose }: Outcome): Found {
  const { chain, character, face, prop, place } = card;
  const given = Object.entries({ choice, face, prop, place, pose }).filter(([, value]) => value);
  return { kind: "choice", id, time, chain, character, ...Object.fromEntries(given) };
}

/** The one that killed him comes first. */
function incidentsOf(state: State, { outings, actions }: Tables): Found[] {
  const known = new Map(
    Object.entries(outings).flatMap(([action, { windows }]) =>
      Object.values(windows).flatMap(({ incidents }) =>
        Object.entries(incidents).map(([id, { changes, luck }]) => [
          id,
          { changes, luck, place: actions[action]?.place ?? action },
        ]),
      ),
    ),
  );
  const weighed = state.memories.flatMap(({ kind, id, time }) => {
    const incident = kind === "incident" ? known.get(id) : undefined;
    if (!incident) return [];
    const weight =
      time === state.time ? Number.MAX_SAFE_INTEGER : Math.min(sizeOf(incident.changes), WHIM) + whim(state, id);
    return { found: { kind, id, time, place: incident.place, luck: incident.luck }, weight };
  });
  return heaviestFirst(weighed);
}

/** What he did most at home. A punishment is not something that he did. */
function habitOf({ habits, time: end }: State, { actions }: Tables): Found | undefined {
  const weighed = Object.entries(habits).flatMap(([id, { times, recent }]) => {
    const action = actions[id];
    if (!action || action.away || action.menu === "discipline" || action.cause === "beating" || times < 2) return [];
    const found: Found = { kind: "habit", id, time: Math.min(recent[0] ?? end, end), times };
    return { found, weight: times };
  });
  return heaviestFirst(weighed)[0];
}

/** When he was happiest, and what he lacked most at the end. */
function extremesOf({ history, attributes, time }: State, tables: Tables): Found[] {
  const happiest = history.reduce((best, sample) => (sample.attributes.mood >= best.attributes.mood ? sample : best));
  const lacks = ATTRIBUTES.filter((name) => name !== "alcohol").map((name) => {
    const { start, min, max } = tables.attributes[name];
    const found: Found = { kind: "low", id: name, time };
    return { found, weight: (start - attributes[name]) / (max - min) };
  });
  return [{ kind: "high", id: "mood", time: happiest.time }, ...heaviestFirst(lacks).slice(0, 1)];
}

function sizeOf(changes: Changes): number {
  return Object.values(changes).reduce((sum, change) => sum + Math.abs(change), 0);
}

function whim({ seed }: State, id: string): number {
  return hashOf(`${seed} ${id}`) % WHIM;
}

/** A tie goes by id, so that the order of a save's keys makes no difference. */
function heaviestFirst(weighed: { found: Found; weight: number }[]): Found[] {
  return weighed.sort((a, b) => b.weight - a.weight || (a.found.id < b.found.id ? -1 : 1)).map(({ found }) => found);
}

function firstOfEach(all: readonly Found[], keyOf: (found: Found) => string | undefined): Found[] {
  return all.filter((found) => all.find((other) => keyOf(other) === keyOf(found)) === found);
}
