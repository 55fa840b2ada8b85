import { percentile } from "../percentile.ts";
import { LEFT_ALONE, type Life, MASHING } from "./lives.ts";

export type Outcomes = ReadonlyMap<string, readonly Life[]>;

export interface Goal {
  readonly goal: string;
  readonly found: string;
  readonly holds: boolean;
}

const SENSIBLE_SHARE = 0.95;
/** A life is clearly shorter if nine in ten of them end within this share of the sensible carer's median. */
const CLEARLY_SHORTER = 0.8;

export function dayAt(lives: readonly Life[], share: number): number {
  return percentile(
    lives.map(({ day }) => day),
    share,
  );
}

export function shareOfOldAge(lives: readonly Life[]): number {
  return lives.filter(({ cause }) => cause === "old-age").length / lives.length;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function judge(outcomes: Outcomes): Goal[] {
  const of = (carer: string): readonly Life[] => outcomes.get(carer) ?? [];
  const [sensible, absent, alone] = [of("sensible"), of("absent"), of(LEFT_ALONE)];
  const survivors = alone.filter(({ cause }) => cause === null).length;
  const usual = dayAt(sensible, 0.5);
  const mashed = [...outcomes].filter(([carer]) => carer.startsWith(MASHING)).flatMap(([, lives]) => lives);
  const shorter = (goal: string, lives: readonly Life[]): Goal => ({
    goal,
    found: `90% are dead by day ${dayAt(lives, 0.9)}, against a median of ${usual}`,
    holds: dayAt(lives, 0.9) <= CLEARLY_SHORTER * usual,
  });
  return [
    {
      goal: "Sensible care reaches the last day in 95% of lives",
      found: percent(shareOfOldAge(sensible)),
      holds: shareOfOldAge(sensible) >= SENSIBLE_SHARE,
    },
    {
      goal: "Fed, clean and healthy, he survives 24 hours alone",
      found: `${survivors} of ${alone.length}`,
      holds: survivors > 0 && survivors === alone.length,
    },
    {
      goal: "Never cared for, he dies between days 2 and 6",
      found: `days ${dayAt(absent, 0)} to ${dayAt(absent, 1)}`,
      holds: dayAt(absent, 0) >= 2 && dayAt(absent, 1) <= 6,
    },
    shorter("Daily drunkenness clearly shortens his life", of("drinker")),
    shorter("Daily beatings clearly shorten his life", of("beater")),
    {
      goal: "Mashing one button never beats sensible care",
      found: `the longest of ${mashed.length} lives ends on day ${dayAt(mashed, 1)}`,
      holds: dayAt(mashed, 1) < usual,
    },
  ];
}
