// The pieces of the Markdown that `lab tables` prints.
import type { Changes, Effect } from "@core/pet";

export function consequencesOf({ holds, forbids, alters, urges }: Effect): string {
  return clauses([
    holds && `holds ${holds.join(", ")} still`,
    forbids && `forbids ${forbids.actions.join(", ")}`,
    alters && pairs(alters, (action, changes) => `${action} (${listed(changes)})`),
    urges && pairs(urges, (urge, [fewest, most]) => `${urge} every ${fewest} to ${most} min`),
  ]);
}

export function section(title: string, head: string[], rows: string[][]): string[] {
  return ["", `## ${title}`, "", ...[head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)];
}

export function clauses(parts: unknown[]): string {
  return parts.filter(Boolean).join("; ");
}

export function pairs<Value>(
  entries: Readonly<Record<string, Value>>,
  word: (key: string, value: Value) => string,
): string {
  return Object.entries(entries)
    .map(([key, value]) => word(key, value))
    .join(", ");
}

export function listed(changes: Changes = {}): string {
  return pairs<number>(changes, (gauge, change) => `${gauge} ${signed(change)}`);
}

export function signed(value = 0): string {
  return value === 0 ? "" : value > 0 ? `+${value}` : `−${-value}`;
}

export function duration(seconds: number): string {
  const [size, unit] = seconds % 3600 === 0 ? [3600, "h"] : seconds >= 60 ? [60, "min"] : [1, "s"];
  return `${Number((seconds / size).toFixed(1))} ${unit}`;
}
