import { advance, createGame, generateQuestions, type Input, SKILLS, step } from "@core/fractions";
import type { Section } from "./section.ts";
import { againstYardstick } from "./turns.ts";

const QUESTIONS_PER_SKILL = 30;
/** A minute of running and jumping, with an answer every two seconds. */
const MINUTE: readonly Input[] = Array.from({ length: 3600 }, (_, tick) => ({
  right: true,
  jump: tick % 50 === 0,
  pick: tick % 120 === 119 ? ([0, 1, 2] as const)[Math.floor(tick / 120) % 3] : undefined,
}));

/** The speed of Ilha das Frações in practice, where each right answer also makes a question. */
export function benchFractions(): Section {
  let seed = 0;
  const newGame = (): ReturnType<typeof createGame> => createGame({ seed: seed++, practice: { count: 100 } });
  return againstYardstick("Ilha das Frações", {
    "ticks by advance"(): number {
      const state = newGame();
      for (const input of MINUTE) advance(state, input);
      return state.tick;
    },
    "ticks by step": () => MINUTE.reduce((state, input) => step(state, input), newGame()).tick,
    questions: () =>
      SKILLS.flatMap((skill) => generateQuestions({ skill, count: QUESTIONS_PER_SKILL, seed: seed++ })).length,
  });
}
