import { CODE_LENGTH, type CodeReading } from "@core/room-protocol/code";
import type { OutboxStatus } from "@core/room-protocol/outbox";
import type { RoomSignal } from "../../pupil/in-room.ts";

export const NO_ROOMS =
  "Este endereço não tem salas ao vivo. Confira o endereço que está no quadro, ou peça o link da aula.";

const JOIN_PROBLEMS: Record<string, string> = {
  "no-room": "Não achei essa sala. Confira o código no quadro e tente de novo.",
  "room-closed": "Essa sala já foi encerrada.",
  "rate-limited": "Muita gente errou o código nesta rede. Espere um minuto e tente de novo.",
  "not-found": NO_ROOMS,
};

export function joinProblem(problem: string): string {
  return JOIN_PROBLEMS[problem] ?? "Sem conexão com a sala. Confira o Wi-Fi e tente de novo.";
}

export function codeProblem(reading: CodeReading): string {
  if (reading.problem === "foreign") return `Nenhum código tem “${reading.character}”. Olhe de novo no quadro.`;
  return reading.problem ? `O código tem ${CODE_LENGTH} letras e números.` : "";
}

const BY_CODE = "Use Entregar para mandar as suas respostas.";

/** `isLate` is for when answers have had time to arrive, and the teacher's page may be closed. */
export function signalOf({ reached, problem }: OutboxStatus, isLate: boolean): RoomSignal {
  const hasArrived = reached === "teacher";
  if (problem === "removed")
    return { kind: "over", isEnough: false, sentence: "Você está fora da sala. Fale com quem dá a aula." };
  if (problem === "room-closed") {
    const sentence = `A sala foi encerrada. ${hasArrived ? "Suas respostas chegaram." : BY_CODE}`;
    return { kind: "over", isEnough: hasArrived, sentence };
  }
  if (problem === "room-full" || problem === "too-large")
    return { kind: "over", isEnough: false, sentence: `A sala está cheia. ${BY_CODE}` };
  const kind = problem ? "waiting" : "live";
  if (hasArrived) return { kind, isEnough: true, sentence: "Suas respostas já chegaram. Não precisa entregar." };
  if (problem)
    return { kind, isEnough: false, sentence: "Sem conexão. As respostas ficam guardadas, e vão quando ela voltar." };
  const sentence = isLate
    ? "Suas respostas ainda não chegaram. Espere, ou use Entregar."
    : "Enviando as suas respostas…";
  return { kind, isEnough: !isLate, sentence };
}
