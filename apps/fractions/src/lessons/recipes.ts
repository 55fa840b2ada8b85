// The questions that a recipe stands for. Hand-ins hold only the pads chosen, so under one version of the rules a
// recipe must give the same questions for ever. A test pins them.
import {
  createGame,
  generateQuestions,
  type Level,
  type PadIndex,
  type Question,
  type Skill,
  type State,
  type Year,
} from "@core/fractions";
import { Dice, seedRandom } from "@core/kit";
import type { Recipe } from "./lesson.ts";

type Rules = State["rules"];
type FollowUp = Extract<Recipe, { kind: "follow-up" }>;

const LEVELS: readonly Level[] = [1, 2, 3];
/** A diagnostic asks each skill at least twice at each level, and more where it would be shorter than this. */
const SHORTEST_DIAGNOSTIC = 12;
/** Questions made at each level of a skill, to choose among. */
const POOL = 30;
const FOLLOW_UP_LENGTH = 10;

export function questionsOf(recipe: Recipe, rules: Rules): Question[] {
  if (recipe.kind === "follow-up") return withKeysSpread(followUp(recipe, rules), recipe.seed);
  const form = recipe.form === "A" ? 0 : 1;
  const questions = diagnosticPairs(recipe.year, rules).map((pair) => pair[form]);
  return withKeysSpread(questions, 2 * recipe.year + form);
}

/** In the order that school teaches them. */
export function skillsOfYear(year: Year | undefined, rules?: Rules): readonly Skill[] {
  return createGame({ practice: { year }, rules }).practice?.skills ?? [];
}

/** A question of each form, alike in skill, kind and level. The skills take turns, from the easiest level up. */
function diagnosticPairs(year: Year, rules: Rules): [Question, Question][] {
  const skills = skillsOfYear(year, rules);
  const perLevel = Math.max(2, Math.ceil(SHORTEST_DIAGNOSTIC / (skills.length * LEVELS.length)));
  const asked: Question[] = [];
  const timesAsked = ({ skill, kind }: Question): number =>
    asked.filter((other) => other.skill === skill && other.kind === kind).length;
  const nextPair = (pool: readonly Question[]): [Question, Question] => {
    const fresh = distinct([...asked, ...pool]).slice(asked.length);
    for (const first of fresh.sort((a, b) => timesAsked(a) - timesAsked(b))) {
      const twin = fresh.find((other) => other !== first && other.kind === first.kind && other.level === first.level);
      if (!twin) continue;
      asked.push(first, twin);
      return [first, twin];
    }
    throw new Error(`Year ${year} has too few questions for two forms`);
  };
  return LEVELS.flatMap((level) => {
    const pools = skills.map((skill) => generateQuestions({ skill, level, year, rules, count: POOL, seed: level }));
    return Array.from({ length: perLevel }, () => pools.map(nextPair)).flat();
  });
}

/** Questions that tempt with this very mistake, so that each miss is answered by the feedback written for it. */
function followUp({ misconception, skills, year, seed }: FollowUp, rules: Rules): Question[] {
  const ofYear = skillsOfYear(year, rules);
  const poolAt = (level: Level, isHeldToYear: boolean): Question[] =>
    interleaved(
      skills.map((skill) => {
        const held = isHeldToYear && ofYear.includes(skill) ? year : undefined;
        return generateQuestions({ skill, level, year: held, rules, count: POOL, seed });
      }),
    );
  const pool = (isHeldToYear: boolean): Question[] => interleaved(LEVELS.map((level) => poolAt(level, isHeldToYear)));
  const tempts = (question: Question): boolean => question.misconceptions?.includes(misconception) ?? false;
  const own = pool(true);
  const tempting = distinct(own.filter(tempts));
  // The mistake may have been made on another year's questions, or on an island.
  const spare = tempting.length >= FOLLOW_UP_LENGTH ? [] : [...pool(false).filter(tempts), ...own];
  return distinct([...tempting, ...spare])
    .slice(0, FOLLOW_UP_LENGTH)
    .sort((a, b) => (a.level ?? 1) - (b.level ?? 1));
}

function interleaved(lists: readonly Question[][]): Question[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list[index] ?? [])).flat();
}

const keys = new WeakMap<Question, string>();

/** Told apart by their numbers, since a later release may mend their wording. */
function distinct(questions: readonly Question[]): Question[] {
  const seen = new Set<string>();
  return questions.filter((question) => {
    const { kind, options, answer, figure, picture } = question;
    const key = keys.get(question) ?? JSON.stringify([kind, options[answer], figure, picture]);
    keys.set(question, key);
    return !seen.has(key) && seen.add(key);
  });
}

/** Turns each question's options round, so that every six questions have two keys on each pad. */
function withKeysSpread(questions: readonly Question[], seed: number): Question[] {
  const dice = new Dice(seedRandom(seed, 0));
  let left: PadIndex[] = [];
  return questions.map((question) => {
    if (left.length === 0) left = [0, 0, 1, 1, 2, 2];
    const answer = dice.pick(left);
    left.splice(left.indexOf(answer), 1);
    const turned = <Cell>(cells: readonly Cell[]): [Cell, Cell, Cell] =>
      cells.map((_, pad) => cells[(pad + question.answer + 3 - answer) % 3]) as [Cell, Cell, Cell];
    const { options, feedback, misconceptions } = question;
    return {
      ...question,
      answer,
      options: turned(options),
      ...(feedback && { feedback: turned(feedback) }),
      ...(misconceptions && { misconceptions: turned(misconceptions) }),
    };
  });
}
