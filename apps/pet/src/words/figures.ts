import type { Changes } from "@core/pet";
import { DAY } from "../life/days.ts";

/** Minutes of the day, as "08:05". */
export function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), Math.floor(minutes) % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The two largest units, which are written the same in both languages. */
export function spanText(seconds: number): string {
  const parts = [
    [Math.floor(seconds / DAY), "d"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "min"],
  ] as const;
  const shown = parts.filter(([count]) => count > 0).slice(0, 2);
  return shown.length > 0 ? shown.map(([count, unit]) => `${count} ${unit}`).join(" ") : `${seconds} s`;
}

/** Written the same in both languages. The space does not break. */
export function reais(amount: number): string {
  return `${amount < 0 ? "−" : ""}R$\u00a0${Math.abs(amount)}`;
}

function weight([gauge, amount]: [keyof Changes, number]): number {
  return gauge === "lifespan" ? 2000 : gauge === "health" && amount < 0 ? 1000 : Math.abs(amount);
}

export interface Change {
  readonly gauge: keyof Changes;
  readonly amount: number;
  readonly text: string;
  readonly isGood: boolean;
}

/** A change to how long he lives comes first, then a loss of health, and then the largest. */
export function listChanges(changes: Changes): Change[] {
  return (Object.entries(changes) as [keyof Changes, number][])
    .filter(([, amount]) => amount !== 0)
    .sort((a, b) => weight(b) - weight(a))
    .map(([gauge, amount]) => ({
      gauge,
      amount,
      text: `${amount > 0 ? "+" : "−"}${Math.abs(amount)}${gauge === "lifespan" ? "h" : ""}`,
      isGood: amount > 0 !== (gauge === "alcohol"),
    }));
}
