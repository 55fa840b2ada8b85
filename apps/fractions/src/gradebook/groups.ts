import { CURRICULUM, SKILLS, type Skill, type Year } from "@core/fractions";
import type { Diagnosis } from "@core/fractions/report";
import { NEWEST_RULES, type Plan } from "../lessons/plan.ts";
import { grouped } from "./evidence.ts";
import type { Pupil } from "./gradebook.ts";
import type { Grid, Row } from "./grid.ts";

/**
 * How unlikely by guessing a pupil's clearest mistake must be, and then a second. 2 times of 2, 3 of 4 and 6 of 10 pass
 * the first. A child who guesses shows a little of everything, so there is no third.
 */
const LUCK = [1 / 8, 1 / 50];

export interface Difficulty {
  readonly misconception: Diagnosis;
  readonly times: number;
  /** The questions in which she made it, or could have. */
  readonly chances: number;
  /** Where it showed. */
  readonly skills: readonly Skill[];
}

export interface Group {
  readonly misconception: Diagnosis;
  /** Where it showed, in the most pupils first. */
  readonly skills: readonly Skill[];
  /** By name. */
  readonly members: readonly { readonly pupil: Pupil; readonly times: number; readonly chances: number }[];
}

/** How often guessing among three options would fall on one of them this many times, or more. */
function oddsOfGuessing({ times, chances }: Difficulty): number {
  let odds = 0;
  let exactly = (2 / 3) ** chances;
  for (let hits = 0; hits <= chances; hits++) {
    if (hits >= times) odds += exactly;
    exactly *= (chances - hits) / (2 * (hits + 1));
  }
  return odds;
}

/** The ways of thinking that come back in a pupil's misses more often than guessing explains, the clearest first. */
export function difficultiesOf({ outcomes }: Row): Difficulty[] {
  return [...grouped(outcomes, ({ misconception }) => misconception?.id).values()]
    .flatMap((same): Difficulty[] => {
      const misconception = same[0]?.misconception;
      if (!misconception) return [];
      const resisted = outcomes.filter((one) => one.offered.includes(misconception.id) && !same.includes(one));
      const [times, chances] = [same.length, same.length + resisted.length];
      const skills = SKILLS.filter((skill) => same.some((miss) => miss.skill === skill));
      return [{ misconception, times, chances, skills }];
    })
    .sort((a, b) => oddsOfGuessing(a) - oddsOfGuessing(b))
    .filter((difficulty, rank) => oddsOfGuessing(difficulty) < (LUCK[rank] ?? 0));
}

/** The largest first. */
export function groupsOf({ rows }: Grid): Group[] {
  const shown = rows.flatMap((row) => difficultiesOf(row).map((difficulty) => ({ ...difficulty, pupil: row.pupil })));
  return [...grouped(shown, ({ misconception }) => misconception.id).values()]
    .flatMap((same) => {
      const everywhere = same.flatMap(({ skills }) => skills);
      const skills = [...grouped(everywhere, (skill) => skill)].sort((a, b) => b[1].length - a[1].length);
      const members = same.map(({ pupil, times, chances }) => ({ pupil, times, chances }));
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
