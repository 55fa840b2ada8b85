/** Seconds. */
export const DAY = 86_400;

/** The day of his life on which one of his times falls. The first is 1. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY) + 1;
}
