import { Command } from "commander";

export interface Reporting {
  readonly json?: boolean;
}

/** A command that can print its result as JSON. */
export function reportingCommand(name: string, description: string): Command {
  return new Command(name).description(description).option("--json", "print the result as JSON");
}

export function report({ json }: Reporting, result: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(result, null, 2) : lines.join("\n"));
}

export function progress(message: string): void {
  console.error(message);
}

/** Lines of aligned columns: the first to the left, and the rest, which hold figures, to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  return rows.map((row) =>
    row.map((cell, column) => String(cell)[column === 0 ? "padEnd" : "padStart"](width(column))).join("  "),
  );
}
