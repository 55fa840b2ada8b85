import type { Run } from "./records.ts";

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** A damaged name may hold anything, and a terminal obeys control characters. */
export function quoted(name: string): string {
  return `"${name.replace(/\p{Cc}/gu, "\ufffd")}"`;
}

/** To the minute, in UTC. */
export function timeText(instant: number): string {
  return new Date(instant).toISOString().slice(0, 16).replace("T", " ");
}

/** The name comes last, since its width on a screen cannot be known. Empty if there are no runs. */
export function runTable(runs: readonly Run[]): string[] {
  if (runs.length === 0) return [];
  const line = (id: string, time: string, score: string, board: string, name: string): string =>
    [id.padStart(8), time.padEnd(16), score.padStart(8), board.padEnd(27), name].join("  ");
  return [
    line("Id", "Sent (UTC)", "Score", "Board", "Name"),
    ...runs.map(({ id, createdAt, score, board, name }) =>
      line(String(id), timeText(createdAt), String(score), board, quoted(name)),
    ),
  ];
}
