import { showNotice } from "@core/shell/notice";
import type { StorageProblem } from "@core/shell/store";

const WARNINGS: Record<StorageProblem, (what: string) => string> = {
  unavailable: (what) => `Este navegador não deixa salvar ${what}. Tudo funciona, mas só até você fechar a página.`,
  damaged: (what) => `Não deu para ler ${what}: os dados estavam danificados. Guardamos uma cópia e começamos de novo.`,
  newer: (what) => `Uma versão mais nova do jogo salvou ${what}. Nada disso será alterado.`,
};

/** Tells the player of each kind of trouble with `what`, but not again at every save. */
export function warnOnce(
  what: string,
  show: (message: string) => void = showNotice,
): (problem: StorageProblem) => void {
  const told = new Set<StorageProblem>();
  return (problem) => {
    if (!told.has(problem)) show(WARNINGS[problem](what));
    told.add(problem);
  };
}
