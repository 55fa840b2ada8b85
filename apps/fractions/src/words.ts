import { type Answer, type GameEvent, medalsOf, type Question, questionCount, type State } from "@core/fractions";
import { promptWithFigure } from "./pictures/description.ts";
import { spoken } from "./speech.ts";

export function questionAt({ questions }: State, index: number): Question {
  const question = questions[index];
  if (!question) throw new RangeError(`No question ${index}`);
  return question;
}

export function counter(state: State): string {
  return `DESAFIO ${state.questionIndex + 1} de ${questionCount(state)}`;
}

/** How far an unfinished game has got. A line never breaks between a number and what it counts. */
export function standing(state: State): string {
  const lives = state.lives === null ? [] : [state.lives === 1 ? "1\u00a0vida" : `${state.lives}\u00a0vidas`];
  return [`Desafio ${state.questionIndex + 1} de ${questionCount(state)}`, `${state.score}\u00a0pontos`, ...lives].join(
    " · ",
  );
}

export function dateAndTime(instant: number): string {
  return new Date(instant).toLocaleString("pt-BR", { dateStyle: "short", timeStyle: "short" });
}

/** On this device's clock, as 2026-03-09T14:05. */
export function localTime(instant: number): string {
  return new Date(instant - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function verdict(state: State, { questionIndex, pick, correct }: Omit<Answer, "tick">): string {
  if (correct) return `Acertou o ${questionIndex + 1}º desafio!`;
  const option = questionAt(state, questionIndex).options[pick];
  // Only a number is sure to fit into the sentence. Words are quoted: "Não é Não sobrou nada".
  return /^(R\$ )?[\d/,% ]+$/.test(option) ? `Não é ${option}.` : `Não é esta: “${option}”`;
}

/** A hint that is shown beside the next question says which one it is about. */
export function pastAdvice(state: State, answer: Answer): string {
  const key = questionAt(state, answer.questionIndex).options[answer.pick];
  return `No desafio anterior, era “${key}”. ${advice(state, answer)}`.trim();
}

/** The question's answer to the option chosen, if it has one, or else its hint. */
export function advice(state: State, { questionIndex, pick }: Omit<Answer, "tick">): string {
  const { feedback, hint } = questionAt(state, questionIndex);
  return feedback?.[pick] || hint;
}

/** Reaching the end is no feat where every pad can be tried in turn, so praise takes at least half of the medals. */
export function deservesPraise(state: State): boolean {
  return state.status === "won" && 2 * medalsOf(state).filter(Boolean).length >= questionCount(state);
}

export function endingTitle(state: State): string {
  if (state.status !== "won") return "Fim de jogo";
  return deservesPraise(state) ? "Parabéns!" : "Fim do treino";
}

export function endingMessage(state: State): string {
  const { cause, score, questionIndex } = state;
  const earned = medalsOf(state).filter(Boolean).length;
  if (cause === "all-answered" && earned < questionCount(state)) {
    const tally = `Você acertou ${earned} de ${questionCount(state)} na primeira tentativa e fez ${score} pontos.`;
    return deservesPraise(state) ? tally : `${tally} Leia com calma antes de escolher!`;
  }
  if (cause === "all-answered") return `Você venceu todos os desafios e fez ${score} pontos!`;
  const reason = cause === "fell" ? "O pato caiu no mar e as vidas acabaram." : "As vidas acabaram.";
  if (questionIndex === 0) return `${reason} Leia a dica e tente de novo!`;
  return `${reason} Você venceu ${questionIndex} de ${questionCount(state)} desafios e fez ${score} pontos.`;
}

/** The current question and its options, for a screen reader. */
export function narrateQuestion(state: State): string {
  const question = questionAt(state, state.questionIndex);
  const choices = question.options.filter(Boolean).map((option, index) => `Tecla ${index + 1}: ${option}.`);
  return spoken(
    [`Desafio ${state.questionIndex + 1} de ${questionCount(state)}.`, promptWithFigure(question), ...choices].join(
      " ",
    ),
  );
}

/** What a screen reader says about an event, if anything. */
export function narrate(event: GameEvent, state: State): string | undefined {
  const lives = state.lives === null ? "" : ` Vidas: ${state.lives}.`;
  const next = state.status === "playing" ? ` ${narrateQuestion(state)}` : "";
  switch (event.type) {
    case "answered": {
      const tally = event.correct ? ` Pontos: ${state.score}.` : lives;
      return spoken(`${verdict(state, event)} ${advice(state, event)}`) + tally + next;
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
