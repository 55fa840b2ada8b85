// The daily challenge keeps São Paulo's time, wherever the server and the players are.

export const DAY_MS = 86_400_000;
const ZONE = new Intl.DateTimeFormat("en", { timeZone: "America/Sao_Paulo", timeZoneName: "longOffset" });

/** As 2026-12-26. */
export function dayAt(instant: number): string {
  return dateOf(instant + offsetAt(instant));
}

export function dayBefore(day: string): string {
  return dateOf(Date.parse(day) - DAY_MS);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateOf(Date.parse(text)) === text;
}

/** 01:00 the next morning, so that a run begun just before midnight can be finished. */
export function closingOf(day: string): number {
  const onTheClock = Date.parse(`${day}T01:00Z`) + DAY_MS;
  // When Brazil has summer time it changes the clocks at midnight, so the offset to use is the next morning's.
  return onTheClock - offsetAt(onTheClock + DAY_MS / 2);
}

function offsetAt(instant: number): number {
  const [, offset] = ZONE.format(instant).split("GMT");
  return -Date.parse(`1970-01-01T00:00${offset}`);
}

function dateOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}
