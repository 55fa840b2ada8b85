// A download of its own, since it is longer than the rest of the game.
import type { StoryLabels } from "./story-en.ts";

export { quip, storyAbout } from "@core/pet/story/pt";

export const storyLabelsAbout = (name: string): StoryLabels => ({
  stranger: "Um desconhecido",
  wantsAWord: (who: string): string => `${who} quer uma palavrinha com ${name}.`,
  later: "Agora não",
  chose: (day: number, choice: string): string => `Porque no dia ${day} você escolheu “${choice}”`,
  ignored: (day: number, who: string): string => `Porque no dia ${day} ${who} ficou sem resposta`,
  needs: (what: string): string => `Precisa de: ${what}`,
  level: (gauge: string, limit: string, now: string): string => `${gauge} ${limit} (ele tem ${now})`,
  atLeast: (level: string): string => `${level} ou mais`,
  atMost: (level: string): string => `${level} ou menos`,
  not: (what: string): string => `nada de ${what}`,
  aPast: "outro passado",
  gained: (thing: string): string => `Ganhou: ${thing}`,
  leans: (destiny: string): string => `Um passo para: ${destiny}`,
  toBeContinued: "Continua…",
  theEnd: "Fim",
  goOn: "Vida que segue",
  gaveUp: (who: string): string => `${who} cansou de esperar.`,
  pocketMoney: (sum: string): string[] => [
    `Mesada: ${sum}. Ele conferiu na sua frente.`,
    `Mesada: ${sum}. Ele perguntou do reajuste.`,
    `Mesada: ${sum}. Mordeu a moeda para testar, e gostou.`,
    `Mesada: ${sum}. Disse que você não fez mais que a obrigação.`,
    `Mesada: ${sum}. O Tio Valdir sentiu o cheiro a três quadras.`,
  ],
  pension: (sum: string): string[] => [
    `Aposentadoria: ${sum}. No tempo dele, dava uma casa.`,
    `Aposentadoria: ${sum}. Pegou fila desde as cinco, por lazer.`,
    `Aposentadoria: ${sum}. O governo lamenta vê-lo tão bem.`,
  ],
  wage: (sum: string): string[] => [
    `Caiu o pagamento: ${sum}. Está só de passagem.`,
    `Caiu o pagamento: ${sum}. Rico até a hora da janta.`,
    `Caiu o pagamento: ${sum}. Seu Tonhão já limpou uma mesa.`,
    `Caiu o pagamento: ${sum}. Ele procurou o resto no envelope.`,
    `Caiu o pagamento: ${sum}. O trabalho dignifica, fora os descontos.`,
  ],
  hint: "Sinal preocupante",
  teen: "É só uma fase",
  destiny: "Agora é pra vida toda",
  heading: "No que vai dar",
  undecided: "Em nada, por enquanto. O que ele faz e o que você responde é que decidem.",
  canChange: "O que ele faz e o que você responde ainda podem mudar isso.",
  hisLife: "A vida dele",
  hisWork: "Agora ele pode",
  bornWith: "Vício de nascença",
  handsDown: "Vício que deixaria de herança",
});
