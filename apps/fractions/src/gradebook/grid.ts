import { skillsOfYear } from "../lessons/recipes.ts";
import { type Evidence, sumOf, type Tally, tallyOf } from "./evidence.ts";
import type { Outcome, Pupil } from "./gradebook.ts";
import { byName } from "./pupils.ts";

/** The class grid says where a pupil is now, so it counts only this many of her latest answers in each skill. */
export const RECENT_ANSWERS = 20;

export interface Column {
  readonly skill: string;
  readonly name: string;
  readonly total: Tally;
}

export interface Row {
  readonly pupil: Pupil;
  /** For each column. */
  readonly cells: readonly Tally[];
  /** Every first attempt that the cells count. */
  readonly outcomes: readonly Outcome[];
}

/** Pupils by skills. */
export interface Grid {
  /** The skills that anyone has answered, in the order that school teaches them. */
  readonly columns: readonly Column[];
  /** By name. */
  readonly rows: readonly Row[];
}

/** `most` is how many of a pupil's latest answers count in each skill. */
export function gridOf(pupils: readonly Pupil[], evidence: readonly Evidence[], most = Number.POSITIVE_INFINITY): Grid {
  const names = new Map<string, string>();
  const counted = new Map(pupils.map(({ id }) => [id, new Map<string, Outcome[]>()]));
  for (const { pupil, outcomes } of evidence) {
    const bySkill = counted.get(pupil);
    if (!bySkill) continue;
    for (const outcome of outcomes) {
      const known = bySkill.get(outcome.skill);
      if (known) known.push(outcome);
      else bySkill.set(outcome.skill, [outcome]);
      if (!known) names.set(outcome.skill, outcome.skillName);
    }
  }
  const skills = inTeachingOrder([...names.keys()]);
  const rows = byName(pupils).map((pupil): Row => {
    const latest = skills.map((skill) => counted.get(pupil.id)?.get(skill)?.slice(-most) ?? []);
    return { pupil, cells: latest.map(tallyOf), outcomes: latest.flat() };
  });
  const columns = skills.map((skill, index) => ({
    skill,
    name: names.get(skill) ?? skill,
    total: sumOf(rows.flatMap(({ cells }) => cells[index] ?? [])),
  }));
  return { columns, rows };
}

/** With a first column for all the skills together. A short lesson on many has too few answers in any one. */
export function withOverall(grid: Grid): Grid {
  if (grid.columns.length < 2) return grid;
  const overall = { skill: "overall", name: "A aula toda", total: sumOf(grid.columns.map(({ total }) => total)) };
  return {
    columns: [overall, ...grid.columns],
    rows: grid.rows.map((row) => ({ ...row, cells: [sumOf(row.cells), ...row.cells] })),
  };
}

/** A teacher's own questions, which name no skill, come last. */
function inTeachingOrder(skills: readonly string[]): string[] {
  const taught: readonly string[] = skillsOfYear(undefined);
  return [...taught.filter((skill) => skills.includes(skill)), ...skills.filter((skill) => !taught.includes(skill))];
}
