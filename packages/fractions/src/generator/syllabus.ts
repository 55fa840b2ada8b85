import type { Skill } from "../questions/curriculum.ts";
import type { Kinds } from "./kind.ts";

/** What one version of the rules can ask, and what it tells a teacher about it. */
export interface Syllabus {
  /** In the order that school teaches them. */
  readonly skills: readonly Skill[];
  /** By skill. Each needs a kind at every level, and their order decides which one a seed draws. */
  readonly kinds: Readonly<Record<string, Kinds>>;
  /** By skill: its name for a teacher, and its codes in the BNCC. */
  readonly curriculum: Readonly<Record<string, { readonly name: string; readonly codes: readonly string[] }>>;
  /** By id: a sentence for a teacher. */
  readonly misconceptions: Readonly<Record<string, string>>;
  /** How far back a question must not have been asked, unless its kind has too few to avoid that. */
  readonly memory: number;
}

export function kindsOf({ kinds }: Syllabus, skill: Skill): Kinds {
  return kinds[skill] ?? {};
}

export function hasKind(syllabus: Syllabus, skill: Skill, kind: string): boolean {
  return Object.hasOwn(kindsOf(syllabus, skill), kind);
}
