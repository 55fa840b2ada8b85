import { type Level, type Skill, type Year, yearOf } from "../questions/curriculum.ts";
import type { Kind, Kinds } from "./kind.ts";
import type { Repeat } from "./repeats.ts";

/** What one version of the rules can ask, and what it tells a teacher about it. */
export interface Syllabus {
  /** In the order that school teaches them. */
  readonly skills: readonly Skill[];
  /** By skill. Each needs a kind at every level of each of its years, and their order decides which one a seed draws. */
  readonly kinds: Readonly<Record<string, Kinds>>;
  /** By skill: its name for a teacher, and its codes in the BNCC. */
  readonly curriculum: Readonly<Record<string, { readonly name: string; readonly codes: readonly string[] }>>;
  /** By id: a sentence for a teacher. */
  readonly misconceptions: Readonly<Record<string, string>>;
  /** The ways in which a question should differ from those before it. */
  readonly repeats: readonly Repeat[];
}

/** A skill's kinds with their ids: all of them, or those of one school year. */
export function kindsOf({ kinds }: Syllabus, skill: Skill, year?: Year): [string, Kind][] {
  return Object.entries(kinds[skill] ?? {}).filter(([, kind]) => year === undefined || yearOfKind(kind) === year);
}

/** With no year to keep to, level 1 keeps to the skill's first, so that nobody starts on what school teaches later. */
export function kindsAt(syllabus: Syllabus, skill: Skill, level: Level, year?: Year): [string, Kind][] {
  const fitting = kindsOf(syllabus, skill, year).filter(([, { levels }]) => levels.includes(level));
  const firstYear = Math.min(...fitting.map(([, kind]) => yearOfKind(kind)));
  return level === 1 ? fitting.filter(([, kind]) => yearOfKind(kind) === firstYear) : fitting;
}

export function hasKind(syllabus: Syllabus, skill: Skill, kind: string, year?: Year): boolean {
  return kindsOf(syllabus, skill, year).some(([id]) => id === kind);
}

/** Those of `skills` that the syllabus can ask, in that year if one is given. */
export function askable(syllabus: Syllabus, skills: readonly Skill[], year?: Year): Skill[] {
  return skills.filter((skill) => kindsOf(syllabus, skill, year).length > 0);
}

/** Zero for a kind that has no code. */
function yearOfKind({ code }: Kind): number {
  return code === undefined ? 0 : yearOf(code);
}
