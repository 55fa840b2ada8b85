import { ROOM_LIMITS } from "@core/room-protocol/limits";
import { counted } from "../../counted.ts";
import { MOST_OPEN } from "./hosted.ts";
import type { Standing, Standings, Trouble } from "./standings.ts";

export const NO_SERVER =
  "Este endereço não tem sala ao vivo: ela precisa do servidor do Fliperama, ligado na escola (npm start) ou hospedado. Todo o resto funciona, e as respostas voltam por código.";
export const TOO_MANY_OPEN = `Este aparelho já tem ${MOST_OPEN} salas abertas. Encerre uma delas primeiro.`;
export const NOT_CLOSED = "Sem conexão com o servidor, que pode ter respostas para você. A sala continua aberta.";
export const ONLY_THIS_MACHINE =
  'O servidor só atende este computador, então a turma não consegue entrar. Feche-o e ligue de novo com a opção --host, assim: npm start "--" --host 0.0.0.0';

const ROOM_PROBLEMS: Record<string, string> = {
  "not-found": "Este servidor não tem salas ao vivo. Envie a aula por link.",
  "not-stored": "Este navegador não está salvando as respostas. Não feche esta página antes de baixar uma cópia.",
  "too-large": `Esta aula passa do limite de uma sala (${ROOM_LIMITS.lessonLength / 1000} kB). Envie por arquivo, ou divida em duas.`,
  "too-many-rooms": "O servidor já está com o máximo de salas. Esta abre sozinha quando outra for encerrada.",
  "room-full": "A sala está cheia. Encerre-a e abra com outro código: as respostas que já chegaram ficam.",
};

export function roomProblem(problem: string, hasOpened: boolean): string {
  const unreachable = hasOpened
    ? "Sem conexão com o servidor. A turma pode continuar jogando: as respostas chegam quando ela voltar."
    : "Não foi possível falar com o servidor. A sala abre sozinha assim que ele responder.";
  return ROOM_PROBLEMS[problem] ?? unreachable;
}

export function placeOf({ stage, step, marks, tries }: Standing, { steps, hasLevels }: Standings): string {
  if (stage === "absent") return "Não entrou";
  if (stage === "joined") return "Entrou";
  const again = tries > 1 ? ` · ${tries}ª vez` : "";
  if (stage === "playing") return `${hasLevels ? "Fase" : "Desafio"} ${step} de ${steps}${again}`;
  return hasLevels ? "Terminou" : `Terminou: ${counted(marks.filter(Boolean).length, "certa")}${again}`;
}

export function troubleOf(trouble: Trouble): string {
  if (trouble.kind === "lives") return "perdeu todas as vidas.";
  if (trouble.kind === "silent") return `não responde há ${trouble.minutes} minutos.`;
  return trouble.kind === "run" ? `errou as últimas ${trouble.count}.` : `errou ${trouble.count} vezes a mesma.`;
}

/** What is worth knowing about a pupil besides where she is. */
export function remarksOn({ stage, isAway, devices, isStranger, problem }: Standing): string[] {
  const lost = problem === "newer" ? "Atualize esta página para ler as respostas" : "Há respostas que não entraram";
  return [
    isAway && stage !== "finished" && "Sem conexão, ou saiu",
    devices > 1 && `Em ${devices} aparelhos ao mesmo tempo`,
    isStranger && "Não está na lista",
    problem && (problem === "full" ? "Não coube na turma" : lost),
  ].flatMap((remark) => remark || []);
}
