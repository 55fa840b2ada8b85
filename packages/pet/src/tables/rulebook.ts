import { derived } from "@core/kit";
import {
  AGES,
  type Age,
  ATTRIBUTES,
  type Attribute,
  byName,
  type Changes,
  CONDITIONS,
  type Condition,
  GAUGES,
  type Gauge,
  WEATHERS,
  type Weather,
} from "./names.ts";
import type { Action, Band, Card, Effect, Entries, Fact, Tables, Thing } from "./tables.ts";

/** Points a day, in the order of `GAUGES`. */
export type Rates = readonly number[];

/** An effect with every field present. Objects of one shape are several times quicker to read than the tables' many. */
export interface CompiledEffect {
  readonly rates: Rates | undefined;
  readonly holds: Effect["holds"];
  readonly cause: Effect["cause"];
  readonly forbids: Effect["forbids"];
  readonly alters: Effect["alters"];
  readonly urges: Effect["urges"];
}

/** A band, with its id and both of its ends. */
export interface BandRange {
  readonly id: string;
  readonly from: number;
  readonly to: number;
  readonly starts: Band["starts"];
  readonly ends: Band["ends"];
  readonly binge: boolean;
  readonly effect: CompiledEffect;
}

export interface Scale {
  readonly gauge: Gauge;
  readonly min: number;
  readonly max: number;
  /** The band of every level from `min` up. */
  readonly ranges: readonly BandRange[];
}

/** The tables, with the look-ups that the rules need worked out once. */
export interface Rulebook {
  readonly tables: Tables;
  readonly actions: ReadonlyMap<string, Action>;
  /** In the order of `GAUGES`, and by name. */
  readonly scales: readonly Scale[];
  readonly scaleOf: Readonly<Record<Gauge, Scale>>;
  /** Each attribute's own drift. */
  readonly rates: Rates;
  readonly conditions: Readonly<Record<Condition, CompiledEffect>>;
  readonly ages: Readonly<Record<Age, CompiledEffect>>;
  readonly weather: Readonly<Record<Weather, CompiledEffect>>;
  /** The story's, by id. They are empty if the tables have none. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly things: ReadonlyMap<string, Thing>;
  /** Of each thing, teenager, destiny and vice, by the fact that goes with it, such as `owns.sofa`. */
  readonly storyEffects: ReadonlyMap<Fact, CompiledEffect>;
}

export function bandAt({ gauge, min, ranges }: Scale, level: number): BandRange {
  const stretch = ranges[level - min];
  if (!stretch) throw new RangeError(`${gauge} has no band at ${level}`);
  return stretch;
}

export function bandsAt({ scaleOf }: Rulebook, levels: Readonly<Record<Attribute, number>>): Record<Attribute, string> {
  return byName(ATTRIBUTES, (name) => bandAt(scaleOf[name], levels[name]).id);
}

export const compile: (tables: Tables) => Rulebook = derived((tables: Tables): Rulebook => {
  // The longest life ends an hour before the last midnight.
  const lifespan: Scale = { gauge: "lifespan", min: 0, max: tables.life.lastDay * 24 - 1, ranges: [] };
  const scaleOf = byName(GAUGES, (gauge) => (gauge === "lifespan" ? lifespan : scaleFor(tables, gauge)));
  return {
    tables,
    actions: new Map(Object.entries(tables.actions)),
    scales: Object.values(scaleOf),
    scaleOf,
    rates: toRates(byName(ATTRIBUTES, (name) => tables.attributes[name].perDay)),
    conditions: byName(CONDITIONS, (name) => compileEffect(tables.conditions[name])),
    ages: byName(AGES, (name) => compileEffect(tables.ages[name])),
    weather: byName(WEATHERS, (name) => compileEffect(tables.weather[name])),
    cards: new Map(inOrder(tables.story?.cards)),
    things: new Map(inOrder(tables.story?.things)),
    storyEffects: storyEffectsOf(tables),
  };
});

/** By id, so that a tool which reorders a file's keys does not change the game. */
export function inOrder<Entry>(entries: Entries<Entry> = {}): [string, Entry][] {
  return Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
}

function storyEffectsOf({ story }: Tables): Map<Fact, CompiledEffect> {
  const groups = { owns: story?.things, teen: story?.teens, destiny: story?.destinies, vice: story?.vices };
  return new Map(
    Object.entries(groups).flatMap(([subject, effects]) =>
      inOrder<Effect>(effects).map(([id, effect]) => [`${subject}.${id}`, compileEffect(effect)] as const),
    ),
  );
}

function scaleFor({ attributes }: Tables, gauge: Attribute): Scale {
  const { min, max, bands } = attributes[gauge];
  const sorted = Object.entries(bands).sort(([, a], [, b]) => a.from - b.from);
  const ranges = sorted.flatMap(([id, band], index) => {
    const { from, starts, ends, binge = false } = band;
    const to = (sorted[index + 1]?.[1].from ?? max + 1) - 1;
    return Array<BandRange>(to - from + 1).fill({ id, from, to, starts, ends, binge, effect: compileEffect(band) });
  });
  return { gauge, min, max, ranges };
}

function compileEffect({ perDay, holds, cause, forbids, alters, urges }: Effect = {}): CompiledEffect {
  return { rates: perDay && toRates(perDay), holds, cause, forbids, alters, urges };
}

function toRates(perDay: Changes): Rates {
  return GAUGES.map((gauge) => perDay[gauge] ?? 0);
}
