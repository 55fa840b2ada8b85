import { MAX_NAME_LENGTH } from "@core/ranking-protocol/name";
import type { Words } from "../words/en.ts";

const en = {
  link: "Link",
  result: "Result",
  copyLink: "Copy link",
  copyResult: "Copy result",
  linkCopied: "Link copied.",
  resultCopied: "Result copied. Paste it into a chat.",
  copyLinkByHand: "Copy this link.",
  copyResultByHand: "Copy this text.",
  aboutRun: "Whoever opens this link watches your run, and can then race it.",
  aboutRace: "Whoever opens this link plays the same game, racing your snake.",
  aboutScore: "This run is too long for a link. Whoever opens this one gets the same game, and your score to beat.",
  aboutName: `Up to ${MAX_NAME_LENGTH} characters. Your friend sees it over your snake.`,
  from: "From",
  rename: "Change nickname",
  tooLong: (length: string): string =>
    `This link has ${length} characters, and a chat app may cut it short. Send it as a file, which opens under More, then Races.`,
  saveFile: "Save as a file",
  fileNote: "To play it, open Snake VS and choose More, Races, then Open a file. Or paste this link into a browser:",
};

const pt: typeof en = {
  link: "Link",
  result: "Resultado",
  copyLink: "Copiar link",
  copyResult: "Copiar resultado",
  linkCopied: "Link copiado.",
  resultCopied: "Resultado copiado. Cole em uma conversa.",
  copyLinkByHand: "Copie este link.",
  copyResultByHand: "Copie este texto.",
  aboutRun: "Quem abrir este link assiste à sua partida e pode correr contra ela.",
  aboutRace: "Quem abrir este link joga a mesma partida, correndo contra a sua cobra.",
  aboutScore: "A partida é longa demais para um link. Quem abrir este recebe o mesmo jogo e os seus pontos a superar.",
  aboutName: `Até ${MAX_NAME_LENGTH} caracteres. Ele aparece em cima da sua cobra.`,
  from: "De",
  rename: "Trocar o apelido",
  tooLong: (length: string): string =>
    `Este link tem ${length} caracteres, e um aplicativo de conversa pode cortá-lo. Mande como arquivo, que abre em Mais, Corridas.`,
  saveFile: "Salvar como arquivo",
  fileNote:
    "Para jogar, abra o Snake VS e escolha Mais, Corridas e Abrir um arquivo. Ou cole este link em um navegador:",
};

export function sharingWords({ tag }: Words): typeof en {
  return tag === "en" ? en : pt;
}
