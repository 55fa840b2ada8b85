import { isTypeOnlyImportOrExportDeclaration } from "typescript/ast/is";
import { API, type Checker, ModuleKind, SymbolFlags, type Type, type Symbol as TypeSymbol } from "typescript/sync";
import { Comparison, type GainedId } from "./comparison.ts";
import type { EntryPoints } from "./kept.ts";

/** A user's strictest project, with no DOM or Node types. Only the language's own declarations go unchecked. */
const OPTIONS = {
  strict: true,
  module: ModuleKind.NodeNext,
  lib: ["lib.es2023.d.ts"],
  types: [],
  skipDefaultLibCheck: true,
};

/** Everything in today's declarations that could stop a program compiling that was written for the released ones. */
export function findBreaks(released: EntryPoints, today: EntryPoints, gained: readonly GainedId[]): string[] {
  const api = new API();
  try {
    const program = api.createProgram([...Object.values(released), ...Object.values(today)], OPTIONS);
    // A type that does not resolve is taken for `any`, which fits everything.
    const errors = [
      ...program.getProgramDiagnostics(),
      ...program.getSyntacticDiagnostics(),
      ...program.getSemanticDiagnostics(),
    ];
    if (errors.length > 0) return errors.map(({ fileName, text }) => `${fileName}: ${text}`);

    const { checker } = program.getProject();
    const entries = Object.entries(released).map(([entry, file]) => ({ entry, exports: exportsOf(checker, file) }));
    const types = entries.flatMap(({ exports }) =>
      [...exports].flatMap(([name, { type }]) => (type ? [{ name, type }] : [])),
    );
    const comparison = new Comparison(checker, types, gained);
    const breaks = entries.flatMap(({ entry, exports }) => {
      const file = today[entry];
      if (!file) return [`${entry}: the entry point is gone`];
      const current = exportsOf(checker, file);
      return [...exports].flatMap(([name, old]) => compareExport(comparison, name, old, current.get(name)));
    });
    return [...new Set(breaks)];
  } finally {
    api.close();
  }
}

interface Export {
  /** The type that the name stands for, if it is a type's name. */
  readonly type: Type | undefined;
  /** The type of the value, if it is a value's name. A class has both. */
  readonly value: Type | undefined;
}

function exportsOf(checker: Checker, file: string): Map<string, Export> {
  const module = checker.getSymbolOfSourceFile(file);
  if (!module) throw new Error(`${file} is not a module`);
  return new Map(
    checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const type = symbol.flags & SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
      const isValue = symbol.flags & SymbolFlags.Value && !isTypeOnly(exported);
      return [exported.name, { type, value: isValue ? checker.getTypeOfSymbol(symbol) : undefined }];
    }),
  );
}

/** `export { type Name }` hides a class's constructor. */
function isTypeOnly(exported: TypeSymbol): boolean {
  const node = exported.declarations[0]?.resolve();
  return node !== undefined && isTypeOnlyImportOrExportDeclaration(node);
}

function compareExport(comparison: Comparison, name: string, old: Export, now: Export | undefined): string[] {
  const gone = [`${name}: no longer exported`];
  return [
    ...(old.type ? (now?.type ? comparison.ofNamedType(old.type, now.type, name) : gone) : []),
    ...(old.value ? (now?.value ? comparison.ofValue(old.value, now.value, name) : gone) : []),
  ];
}
