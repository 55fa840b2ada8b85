import { CURRICULUM, SKILLS, type Skill, type Year } from "@core/fractions";
import type { Diagnosis } from "@core/fractions/report";
import { NEWEST_RULES, type Plan } from "../lessons/plan.ts";
import { grouped } from "./evidence.ts";
import type { Pupil } from "./gradebook.ts";
import type { Grid, Row } from "./grid.ts";

/** Once may be a slip, or a guess. */
export const FEWEST_TIMES = 2;
/** A child who guesses shows a little of everything, and cannot sit in every group. */
const MOST_GROUPS_OF_A_PUPIL = 2;

export interface Difficulty {
  readonly misconception: Diagnosis;
  readonly times: number;
  /** Where it showed. */
  readonly skills: readonly Skill[];
}

export interface Group {
  readonly misconception: Diagnosis;
  /** Where it showed, in the most pupils first. */
  readonly skills: readonly Skill[];
  /** By name. */
  readonly members: readonly { readonly pupil: Pupil; readonly times: number }[];
}

/** The ways of thinking that keep coming back in a pupil's misses, the commonest first. */
export function difficultiesOf({ outcomes }: Row): Difficulty[] {
  const misses = outcomes.flatMap(({ misconception, skill }) => (misconception ? [{ misconception, skill }] : []));
  return [...grouped(misses, ({ misconception }) => misconception.id).values()]
    .flatMap((same) => {
      const skills = SKILLS.filter((skill) => same.some((miss) => miss.skill === skill));
      return same[0] && same.length >= FEWEST_TIMES
        ? [{ misconception: same[0].misconception, times: same.length, skills }]
        : [];
    })
    .sort((a, b) => b.times - a.times)
    .slice(0, MOST_GROUPS_OF_A_PUPIL);
}

/** The largest first. */
export function groupsOf({ rows }: Grid): Group[] {
  const shown = rows.flatMap((row) => difficultiesOf(row).map((difficulty) => ({ ...difficulty, pupil: row.pupil })));
  return [...grouped(shown, ({ misconception }) => misconception.id).values()]
    .flatMap((same) => {
      const everywhere = same.flatMap(({ skills }) => skills);
      const skills = [...grouped(everywhere, (skill) => skill)].sort((a, b) => b[1].length - a[1].length);
      const members = same.map(({ pupil, times }) => ({ pupil, times }));
      return same[0] ? [{ misconception: same[0].misconception, skills: skills.map(([skill]) => skill), members }] : [];
    })
    .sort((a, b) => b.members.length - a.members.length);
}

/** Pupils see the title, so it names the skill and not the mistake. Undefined if the mistake showed in no known skill. */
export function followUpFor({ misconception, skills }: Group, year: Year, seed: number): Plan | undefined {
  const [main] = skills;
  if (!main) return undefined;
  const recipe = { kind: "follow-up", misconception: misconception.id, skills, year, seed } as const;
  return { title: `Reforço: ${CURRICULUM[main].name}`, lives: null, rules: NEWEST_RULES, recipe };
}
