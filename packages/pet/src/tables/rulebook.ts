import { derived } from "@core/kit";
import { BUILT_IN } from "./built-in/index.ts";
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
import type { Action, Band, Effect, Tables } from "./tables.ts";

/** Points a day, in the order of `GAUGES`. */
export type Rates = readonly number[];

/** An effect with every field present. Objects of one shape are several times quicker to read than the tables' many. */
export interface Influence {
  readonly rates: Rates | undefined;
  readonly holds: Effect["holds"];
  readonly cause: Effect["cause"];
  readonly forbids: Effect["forbids"];
  readonly alters: Effect["alters"];
  readonly urges: Effect["urges"];
}

export interface Stretch {
  readonly id: string;
  readonly from: number;
  readonly to: number;
  readonly starts: Band["starts"];
  readonly ends: Band["ends"];
  readonly binge: boolean;
  readonly influence: Influence;
}

export interface Scale {
  readonly gauge: Gauge;
  readonly min: number;
  readonly max: number;
  /** The band of every level from `min` up. */
  readonly stretches: readonly Stretch[];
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
  readonly conditions: Readonly<Record<Condition, Influence>>;
  readonly ages: Readonly<Record<Age, Influence>>;
  readonly weather: Readonly<Record<Weather, Influence>>;
}

/** Whatever carries tables: `null` stands for the built-in ones. */
interface Carrier {
  readonly tables: Tables | null;
}

/** The tables that a life is played by. They are shared, so treat them as read-only. */
export function tablesOf({ tables }: Carrier): Tables {
  return tables ?? BUILT_IN;
}

export function rulebookOf(carrier: Carrier): Rulebook {
  return compile(tablesOf(carrier));
}

export function stretchAt({ gauge, min, stretches }: Scale, level: number): Stretch {
  const stretch = stretches[level - min];
  if (!stretch) throw new RangeError(`${gauge} has no band at ${level}`);
  return stretch;
}

export function bandsAt(carrier: Carrier, levels: Readonly<Record<Attribute, number>>): Record<Attribute, string> {
  return byName(ATTRIBUTES, (name) => stretchAt(rulebookOf(carrier).scaleOf[name], levels[name]).id);
}

const compile = derived((tables: Tables): Rulebook => {
  // The longest life ends an hour before the last midnight.
  const lifespan: Scale = { gauge: "lifespan", min: 0, max: tables.life.lastDay * 24 - 1, stretches: [] };
  const scaleOf = byName(GAUGES, (gauge) => (gauge === "lifespan" ? lifespan : scaleFor(tables, gauge)));
  return {
    tables,
    actions: new Map(Object.entries(tables.actions)),
    scales: Object.values(scaleOf),
    scaleOf,
    rates: toRates(byName(ATTRIBUTES, (name) => tables.attributes[name].perDay)),
    conditions: byName(CONDITIONS, (name) => influenceOf(tables.conditions[name])),
    ages: byName(AGES, (name) => influenceOf(tables.ages[name])),
    weather: byName(WEATHERS, (name) => influenceOf(tables.weather[name])),
  };
});

function scaleFor({ attributes }: Tables, gauge: Attribute): Scale {
  const { min, max, bands } = attributes[gauge];
  const sorted = Object.entries(bands).sort(([, a], [, b]) => a.from - b.from);
  const stretches = sorted.flatMap(([id, band], index) => {
    const { from, starts, ends, binge = false } = band;
    const to = (sorted[index + 1]?.[1].from ?? max + 1) - 1;
    return Array<Stretch>(to - from + 1).fill({ id, from, to, starts, ends, binge, influence: influenceOf(band) });
  });
  return { gauge, min, max, stretches };
}

function influenceOf({ perDay, holds, cause, forbids, alters, urges }: Effect = {}): Influence {
  return { rates: perDay && toRates(perDay), holds, cause, forbids, alters, urges };
}

function toRates(perDay: Changes): Rates {
  return GAUGES.map((gauge) => perDay[gauge] ?? 0);
}
