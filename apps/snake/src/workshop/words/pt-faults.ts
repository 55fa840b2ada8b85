// What the engine can say of a course's text, in Portuguese. The text's own keywords stay as they are typed.
const TRANSLATIONS: readonly (readonly [RegExp, string])[] = [
  [/^must be (\d+) characters or fewer, not (\d+)$/, "pode ter até $1 caracteres, e tem $2"],
  [/^must start with the line (.+)$/, "deve começar com a linha $1"],
  [/^starts a stage past the (\d+) allowed$/, "começa uma fase além das $1 permitidas"],
  [/^starts with (.+), which has no meaning there$/, "começa com $1, que não faz sentido aí"],
  [/^has (.+), which has no meaning there$/, "tem $1, que não faz sentido aí"],
  [/^has (.+), which stands for nothing$/, "tem $1, que não representa nada"],
  [/^repeats (.+)$/, "repete $1"],
  [/^cannot set a start: .+$/, "não pode marcar a largada: esta fase começa embaixo do portal da anterior"],
  [/^starts a stage with blinkers but no (.+) line$/, "começa uma fase com pisca-piscas, mas sem a linha $1"],
  [/^must be a row of (\d+) cells, not (\d+)$/, "deve ter $1 casas, e tem $2"],
  [/^starts a stage of (\d+) rows, which must have (\d+)$/, "começa uma fase que deve ter $2 linhas, e tem $1"],
  [/^must be all wall but for the portal, (.+)$/, "deve ser toda de parede, menos o portal, $1"],
  [/^has a second (.)$/, "tem um segundo $1"],
  [/^must have a number after (.+)$/, "deve ter um número depois de $1"],
  [/^must have (\d+) numbers after (.+)$/, "deve ter $1 números depois de $2"],
  [/^has a run that goes backward: (.+)$/, "tem um trecho de trás para a frente: $1"],
  [/^names more cells than a room has$/, "cita mais casas do que cabem em uma fase"],
  [/^must name one cell$/, "deve citar uma casa"],
  [/^must name (\d+) cells$/, "deve citar $1 casas"],
  [/^must have each corner .+$/, "deve ter cada esquina na mesma linha ou coluna da anterior"],
  [/^names (.+), which is not in the picture$/, "cita $1, que não está no desenho"],
  [/^names (.+), outside the room$/, "cita $1, que fica fora da fase"],
  [/^is missing$/, "está faltando"],
  [/^must be a whole number from (\d+) to (\d+), not (.+)$/, "deve ser um número inteiro de $1 a $2, e não $3"],
  [/^must be a whole number of (\d+) or more.*$/, "deve ser um número inteiro de $1 para cima"],
  [/^must be a number from (\d+) to (\d+), not (.+)$/, "deve ser um número de $1 a $2, e não $3"],
  [/^must have (\d+) to (\d+) items, not (\d+)$/, "deve ter de $1 a $2 itens, e tem $3"],
  [/^must not repeat a cell$/, "não pode repetir uma casa"],
  [/^must have a cycle of (\d+) steps or more$/, "deve ter um ciclo de pelo menos $1 passos"],
  [/^must go from each cell to one beside it$/, "deve ir de cada casa a uma vizinha"],
  [/^must leave room for 2 by 2$/, "precisa de um espaço de 2 por 2"],
  [/^must be one line of up to (\d+) characters.+$/, "deve ser uma linha de até $1 caracteres"],
];

/** A problem that is not in the table stays in English. */
export function inPortuguese(problem: string): string {
  const translation = TRANSLATIONS.find(([english]) => english.test(problem));
  return translation ? problem.replace(...translation) : problem;
}
