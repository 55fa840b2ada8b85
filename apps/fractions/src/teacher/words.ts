import { counted } from "../counted.ts";
import { percentOf, type Tally } from "../gradebook/evidence.ts";
import { TOO_FEW } from "../gradebook/sheets.ts";
import type { Plan } from "../lessons/plan.ts";

export type LessonKind = "diagnostic" | "practice" | "islands" | "questions" | "follow-up";

export function kindOf(plan: Plan): LessonKind {
  if ("recipe" in plan) return plan.recipe.kind;
  if ("islands" in plan) return "islands";
  return "practice" in plan ? "practice" : "questions";
}

/** Such as "Treino · 20 desafios". */
export function summaryOf(plan: Plan): string {
  if ("recipe" in plan) return plan.recipe.kind === "diagnostic" ? "Diagnóstico" : "Reforço para um grupo";
  if ("islands" in plan) return plan.islands.length > 0 ? `Ilhas · ${counted(plan.islands.length, "fase")}` : "Ilhas";
  if ("practice" in plan) return `Treino · ${counted(plan.practice.count ?? 10, "desafio")}`;
  return `Suas perguntas · ${plan.questions.length}`;
}

export function day(seconds: number, year: "numeric" | false = "numeric"): string {
  return new Date(1000 * seconds).toLocaleDateString("pt-BR", {
    day: "2-digit",
    month: "2-digit",
    year: year || undefined,
  });
}

export function dayAndTime(seconds: number): string {
  return `${day(seconds, false)} ${new Date(1000 * seconds).toLocaleTimeString("pt-BR", { timeStyle: "short" })}`;
}

export function shareOf(tally: Tally): string {
  const percent = percentOf(tally);
  if (percent !== undefined) return `${percent}%`;
  return tally.asked > 0 ? TOO_FEW : "—";
}

export function outOf({ right, asked }: Tally): string {
  return `${right} de ${asked}`;
}

/** The lowest share of each band. Guessing gets about a third. */
export const BANDS = [
  { id: "good", from: 75, name: "Vai bem" },
  { id: "fair", from: 50, name: "Está aprendendo" },
  { id: "weak", from: 0, name: "Precisa de ajuda" },
] as const;

export function bandOf(tally: Tally): (typeof BANDS)[number] | undefined {
  const percent = percentOf(tally);
  return BANDS.find(({ from }) => percent !== undefined && percent >= from);
}
