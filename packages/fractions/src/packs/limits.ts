import { LIMITS } from "../questions/question.ts";
import { type Problem, problem } from "./problem.ts";

/** The most questions in a pack, characters in a prompt or hint and in an option, and bytes in all. */
export const PACK_LIMITS = { ...LIMITS, bytes: 1_000_000 } as const;

export const NO_QUESTIONS = problem(
  "no-questions",
  "Não há nenhuma pergunta aqui. Cada linha da planilha precisa ter a pergunta, de duas a cinco opções e a resposta certa, cada uma em sua coluna.",
);

export function checkCount(count: number): Problem | undefined {
  if (count === 0) return NO_QUESTIONS;
  const message = `São ${count} perguntas, e o limite é ${LIMITS.questions}. Divida-as em mais de uma aula.`;
  return count > LIMITS.questions ? problem("too-many", message) : undefined;
}
