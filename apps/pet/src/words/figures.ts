import type { Changes } from "@core/pet";

/** Minutes of the day, as "08:05". */
export function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), Math.floor(minutes) % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The two largest units, which are written the same in both languages. */
export function spanText(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86_400), "d"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "min"],
  ] as const;
  const shown = parts.filter(([count]) => count > 0).slice(0, 2);
  return shown.length > 0 ? shown.map(([count, unit]) => `${count} ${unit}`).join(" ") : `${seconds} s`;
}

export interface Change {
  readonly gauge: keyof Changes;
  readonly amount: number;
  readonly text: string;
  readonly isGood: boolean;
}

/** The largest first. */
export function listChanges(changes: Changes): Change[] {
  return (Object.entries(changes) as [keyof Changes, number][])
    .filter(([, amount]) => amount !== 0)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .map(([gauge, amount]) => ({
      gauge,
      amount,
      text: `${amount > 0 ? "+" : "−"}${Math.abs(amount)}${gauge === "lifespan" ? "h" : ""}`,
      isGood: amount > 0 !== (gauge === "alcohol"),
    }));
}
