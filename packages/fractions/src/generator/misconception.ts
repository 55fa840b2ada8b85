/** The ways of thinking that lead to a wrong option, as a report tells a teacher about them. */
export const MISCONCEPTIONS = {
  "counts-marks": "Conta os riscos da reta, e não os espaços entre eles.",
  "counts-the-rest": "Responde com a outra parte do inteiro, e não com a que foi pedida.",
  "part-to-part": "Compara uma parte com a outra, e não com o inteiro.",
  "unequal-parts": "Conta os pedaços sem conferir se são do mesmo tamanho.",
  "wrong-whole": "Toma como inteiro algo que não é a unidade da pergunta.",
  "ignores-wholes": "Não leva em conta quantos inteiros há.",
  "swaps-terms": "Troca o papel do numerador com o do denominador.",
  additive: "Acha que somar ou subtrair o mesmo número nos dois termos mantém o valor.",
  "scales-one-term": "Multiplica ou divide só um dos termos da fração.",
  "larger-denominator": "Acha que, quanto maior o denominador, maior a fração.",
  "numerator-only": "Olha só para os numeradores, sem pensar no tamanho das partes.",
  "denominator-only": "Olha só para os denominadores, sem pensar em quantas partes há.",
  "smaller-wins": "Aplica aos numeradores a regra de que o número menor dá a fração maior.",
  "reads-digits": "Copia os algarismos de uma escrita para a outra, sem converter o valor.",
  "place-value": "Confunde décimos, centésimos e milésimos.",
  "stops-halfway": "Faz só a primeira etapa da conta.",
  "skips-dividing": "Multiplica sem antes descobrir quanto vale uma parte.",
  "wrong-operation": "Usa uma operação no lugar de outra.",
  "adds-denominators": "Soma ou subtrai também os denominadores.",
  "drops-denominator": "Trata a fração como um número inteiro e perde o tamanho das partes.",
  "keeps-numerators": "Iguala os denominadores sem ajustar os numeradores.",
  "multiplies-both": "Ao multiplicar por um inteiro, multiplica também o denominador.",
  "keeps-denominator": "Repete o denominador na multiplicação, como se faz na soma.",
  "cross-multiplies": "Multiplica em cruz quando a conta é de multiplicar.",
  "divides-as-times": "Na divisão, multiplica sem inverter o divisor.",
  "inverts-dividend": "Na divisão, inverte o primeiro número, e não o segundo.",
} as const;

/** Rules 2 know these as well. */
export const MISCONCEPTIONS_2 = {
  ...MISCONCEPTIONS,
  miscounts: "Erra a contagem das partes em que o inteiro foi dividido.",
  "answers-with-parts": "Responde com o número de partes, e não com o que há em cada uma.",
  "confuses-names": "Confunde os nomes: metade e terça parte, dobro e triplo.",
  "confuses-percentages": "Troca entre si as frações que correspondem a 10%, 25%, 50%, 75% e 100%.",
  "percent-as-amount": "Trata a porcentagem como uma quantidade, sem levar em conta o total.",
  "longer-is-larger": "Acha que o decimal com mais algarismos é o maior.",
  "shorter-is-larger": "Acha que o decimal com menos algarismos é o maior.",
  "part-to-whole": "Compara uma parte com o total quando a razão pedida é entre duas partes.",
  "reverses-ratio": "Escreve a razão na ordem inversa da que foi pedida.",
  "compares-differences": "Usa a diferença entre duas quantidades no lugar da razão entre elas.",
} as const;

export type Misconception = keyof typeof MISCONCEPTIONS_2;
