import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

/** One file's import of another. Paths have forward slashes. */
export interface Import {
  readonly from: string;
  readonly to: string;
}

/** The relative imports of a file, in every form: of values or types, re-exported, or loaded on demand. */
export function importsIn(file: string, code: string): Import[] {
  const { program, errors } = parseSync(file, code);
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const imports: Import[] = [];
  const note = ({ source }: { source: object | null }): void => {
    if (source && "value" in source && typeof source.value === "string" && source.value.startsWith("."))
      imports.push({ from: file, to: posix.join(posix.dirname(file), source.value) });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(program);
  return imports;
}

/** The imports of every source file under `folder`, by paths from there. A test may import from any layer. */
export function importsUnder(folder: string): Import[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .sort()
    .flatMap((file) => importsIn(file.replaceAll("\\", "/"), readFileSync(join(folder, file), "utf8")));
}
