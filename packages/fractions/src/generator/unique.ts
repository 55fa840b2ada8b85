// Swaps a question that a list already has for one that it has not.
import { Dice, seedRandom } from "@core/kit";
import type { Level, Skill, Year } from "../questions/curriculum.ts";
import type { PadIndex, Question } from "../questions/question.ts";
import { deal, STREAMS, twoMistakes } from "./compose.ts";
import type { Kind } from "./kind.ts";
import { contentOf, gistOf } from "./repeats.ts";
import { kindsAt, type Syllabus } from "./syllabus.ts";

/** A kind can be drawn from but not listed, so it counts as used up after this many draws in a row with nothing new. */
const PATIENCE = { draws: 2000, perQuestionGiven: 20 };

interface Scope {
  readonly seed: number;
  readonly skill: Skill;
  readonly year?: Year;
  readonly levels: readonly Level[];
}

/** One kind at one level. */
interface Source extends Kind {
  readonly kind: string;
  readonly level: Level;
}

/** One way to tell questions apart, with those seen so far and the sources that may have more. */
interface Pool {
  readonly keyOf: (question: Question) => string;
  readonly seen: Set<string>;
  readonly sources: Set<Source>;
}

/** Give it each question of a list in turn. It returns the question if that is new, or a new one with the same right pad. */
export function renewer(syllabus: Syllabus, { seed, skill, year, levels }: Scope): (question: Question) => Question {
  const dice = new Dice(seedRandom(seed, STREAMS.unique));
  const sources = levels.flatMap((level) =>
    kindsAt(syllabus, skill, level, year).map(([kind, rest]): Source => ({ ...rest, kind, level })),
  );
  const pools = [gistOf, contentOf].map((keyOf): Pool => ({ keyOf, seen: new Set(), sources: new Set(sources) }));
  const given = new Map<string | undefined, number>();

  function drawNew({ keyOf, seen }: Pool, source: Source, pad: PadIndex): Question | undefined {
    const { kind, level, code, draft } = source;
    for (let left = PATIENCE.draws + PATIENCE.perQuestionGiven * (given.get(kind) ?? 0); left > 0; left--) {
      const drafted = draft(dice, level);
      const mistakes = twoMistakes(dice, drafted);
      const question = mistakes && deal(drafted, mistakes, pad);
      if (question && !seen.has(keyOf(question))) return { ...question, skill, kind, level, ...(code && { code }) };
    }
    return undefined;
  }

  function newIn(pool: Pool, wanted: Question): Question | undefined {
    if (!pool.seen.has(pool.keyOf(wanted))) return wanted;
    // Another kind at the same level is nearer than the same kind at another.
    const distance = ({ kind, level }: Source): number =>
      2 * Math.abs(level - (wanted.level ?? 1)) + Number(kind !== wanted.kind);
    while (pool.sources.size > 0) {
      const nearest = Math.min(...[...pool.sources].map(distance));
      const source = dice.pick([...pool.sources].filter((one) => distance(one) === nearest));
      const question = drawNew(pool, source, wanted.answer);
      if (question) return question;
      pool.sources.delete(source);
    }
    return undefined;
  }

  return (wanted) => {
    const question = pools.reduce<Question | undefined>((found, pool) => found ?? newIn(pool, wanted), undefined);
    if (!question) return wanted;
    for (const { keyOf, seen } of pools) seen.add(keyOf(question));
    given.set(question.kind, (given.get(question.kind) ?? 0) + 1);
    return question;
  };
}
