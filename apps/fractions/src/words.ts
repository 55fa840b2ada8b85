import type { Answer, GameEvent, Question, State } from "@core/fractions";
import type { StorageProblem } from "@core/shell/store";
import { spoken } from "./speech.ts";

export const STORAGE_PROBLEMS: Record<StorageProblem, string> = {
  unavailable: "Este navegador não deixa salvar suas preferências. Você pode jogar mesmo assim.",
  damaged: "Suas preferências estavam danificadas. Guardamos uma cópia e voltamos ao padrão.",
  newer: "Suas preferências são de uma versão mais nova do jogo e não serão alteradas.",
};

export function questionAt({ questions }: State, index: number): Question {
  const question = questions[index];
  if (!question) throw new RangeError(`No question ${index}`);
  return question;
}

export function counter(state: State): string {
  return `DESAFIO ${state.questionIndex + 1} de ${state.questions.length}`;
}

export function verdict(state: State, { questionIndex, pick, correct }: Omit<Answer, "tick">): string {
  return correct
    ? `Acertou o ${questionIndex + 1}º desafio!`
    : `Não é ${questionAt(state, questionIndex).options[pick]}.`;
}

export function endingTitle({ status }: State): string {
  return status === "won" ? "Parabéns!" : "Fim de jogo";
}

export function endingMessage({ cause, score, questions, questionIndex }: State): string {
  if (cause === "all-answered") return `Você venceu todos os desafios e fez ${score} pontos!`;
  const reason = cause === "fell" ? "O pato caiu no mar e as vidas acabaram." : "As vidas acabaram.";
  if (questionIndex === 0) return `${reason} Leia a dica e tente de novo!`;
  return `${reason} Você venceu ${questionIndex} de ${questions.length} desafios e fez ${score} pontos.`;
}

/** The current question and its options, for a screen reader. */
export function narrateQuestion(state: State): string {
  const { prompt, options } = questionAt(state, state.questionIndex);
  const choices = options.map((option, index) => `Tecla ${index + 1}: ${option}.`);
  return spoken([`Desafio ${state.questionIndex + 1} de ${state.questions.length}.`, prompt, ...choices].join(" "));
}

/** What a screen reader says about an event, if anything. */
export function narrate(event: GameEvent, state: State): string | undefined {
  const lives = state.lives === null ? "" : ` Vidas: ${state.lives}.`;
  const next = state.status === "playing" ? ` ${narrateQuestion(state)}` : "";
  switch (event.type) {
    case "answered": {
      const { hint } = questionAt(state, event.questionIndex);
      return spoken(`${verdict(state, event)} ${hint}`) + (event.correct ? ` Pontos: ${state.score}.` : lives) + next;
    }
    case "fell":
      return `O pato caiu no mar.${lives}`;
    case "ended":
      return `${endingTitle(state)} ${endingMessage(state)}`;
    case "restarted":
      return `Novo jogo.${next}`;
    default:
      return undefined;
  }
}
