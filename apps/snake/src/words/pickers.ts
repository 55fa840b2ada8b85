// The words of the Races, Practice and Your runs screens, which load on demand.
import type { Words } from "./en.ts";

const en = {
  aboutRaces: "Choose one of your best runs, and play the same game beside it.",
  noBest: "Finish a run with some points, and you can race it here.",
  aboutFriends: "To race a friend, finish a run and choose Challenge a friend.",
  openFile: "Open a file",
  notALink: "That file holds no Snake run or challenge, or only part of one. Ask for it again.",
  aboutPractice: "Any stage that you have reached in the Journey. No record is set.",
  notReached: "Not reached",
  earlier: "Earlier stages",
  later: "Later stages",
  olderRuns: (count: number): string => `${count} older paused runs`,
  showEach: "Show each one",
  deleteAll: "Delete them all",
  allDeleted: "Deleted",
};

const pt: typeof en = {
  aboutRaces: "Escolha uma das suas melhores partidas e jogue o mesmo jogo ao lado dela.",
  noBest: "Termine uma partida com pontos para correr contra ela aqui.",
  aboutFriends: "Para correr contra alguém, termine uma partida e escolha Desafiar alguém.",
  openFile: "Abrir um arquivo",
  notALink: "Esse arquivo não tem uma partida ou um desafio do Snake, ou tem só um pedaço. Peça outro.",
  aboutPractice: "Qualquer fase a que você já chegou na Jornada. Não vale recorde.",
  notReached: "Falta chegar",
  earlier: "Fases anteriores",
  later: "Próximas fases",
  olderRuns: (count: number): string => `Mais ${count} em pausa`,
  showEach: "Ver uma por uma",
  deleteAll: "Apagar todas estas",
  allDeleted: "Apagadas",
};

export function pickerWords({ tag }: Words): typeof en {
  return tag === "en" ? en : pt;
}
