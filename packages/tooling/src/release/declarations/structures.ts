import { SymbolFlags, type TupleTypeReference, type Type, type Symbol as TypeSymbol } from "typescript/sync";
import { breakIf, type Comparer, inside, type Place, usesOf } from "./place.ts";
import { compareOverloads } from "./signatures.ts";
import { idOf, idsOf } from "./unions.ts";
import { isPublic } from "./visibility.ts";

/** Compares two lists, objects or functions. `tag` is a field whose type the caller has compared already. */
export function compareStructures(comparer: Comparer, old: Type, now: Type, place: Place, tag?: string): string[] {
  const isList = (type: Type): boolean => type.isTupleType() || comparer.checker.isArrayType(type);
  if (isList(old) && isList(now)) return compareLists(comparer, old, now, place);
  if (isList(old) || isList(now)) return breakIf(true, place, isList(old) ? "is no longer a list" : "is now a list");
  // Both are a Map, say, or an Iterable.
  if (old.isTypeReference() && now.isTypeReference() && old.getTarget().id === now.getTarget().id) {
    const isReadonly = !/^(Weak)?(Map|Set)$/.test(old.getSymbol()?.name ?? "");
    const [olds = [], nows = []] = [old, now].map((type) => comparer.checker.getTypeArguments(type));
    return usesOf(inside(place, "<>"), isReadonly).flatMap((at) => comparePairs(comparer, olds, nows, at));
  }
  return [
    ...compareFields(comparer, old, now, place, tag),
    ...compareIndexes(comparer, old, now, place),
    ...compareOverloads(comparer, old.getCallSignatures(), now.getCallSignatures(), place),
    ...compareOverloads(comparer, old.getConstructSignatures(), now.getConstructSignatures(), place),
  ];
}

function comparePairs(comparer: Comparer, olds: readonly Type[], nows: readonly Type[], place: Place): string[] {
  return olds.flatMap((old, index) => comparer.compare(old, nows[index] ?? comparer.checker.getNeverType(), place));
}

function isReadonlyList(list: Type): boolean {
  return list.getProperty("push") === undefined;
}

function compareLists(comparer: Comparer, old: Type, now: Type, place: Place): string[] {
  const [from, to] = place.use === "read" ? [now, old] : [old, now];
  const elementsOf = (list: Type): Type => list.getNumberIndexType() ?? comparer.checker.getNeverType();
  return [
    ...breakIf(
      isReadonlyList(from) && !isReadonlyList(to),
      place,
      from === now ? "is now readonly" : "may no longer be readonly",
    ),
    ...usesOf(place, isReadonlyList(old)).flatMap((at) => {
      if (old.isTupleType() && now.isTupleType()) return compareTuples(comparer, old, now, at);
      if ((at.use === "read" ? old : now).isTupleType()) return breakIf(true, at, "has another length");
      return comparer.compare(elementsOf(old), elementsOf(now), inside(at, "[]"));
    }),
  ];
}

/** Every element keeps its position, so a constant list of ids gains new ones at its end. */
function compareTuples(comparer: Comparer, old: TupleTypeReference, now: TupleTypeReference, place: Place): string[] {
  const [olds = [], nows = []] = [old, now].map((tuple) => comparer.checker.getTypeArguments(tuple));
  const gained = nows.slice(olds.length).flatMap((element) => idOf(element) ?? []);
  const shapeOf = (tuple: TupleTypeReference, length: number): string =>
    tuple.getTarget().elementFlags.slice(0, length).join();
  const keptLength = nows.length - (place.use === "read" ? gained.length : 0);
  if (shapeOf(old, olds.length) !== shapeOf(now, keptLength)) return breakIf(true, place, "has another length");
  return [
    ...olds.flatMap((element, index) =>
      comparePairs(comparer, [element], nows.slice(index), inside(place, `[${index}]`)),
    ),
    ...gained.flatMap((id) => comparer.gain(olds.flatMap(idsOf), id, place)),
  ];
}

function isOptional(field: TypeSymbol): boolean {
  return (field.flags & SymbolFlags.Optional) !== 0;
}

function isOpen(field: TypeSymbol): boolean {
  return !field.name.startsWith("#") && isPublic(field.valueDeclaration);
}

function compareFields(comparer: Comparer, old: Type, now: Type, place: Place, tag: string | undefined): string[] {
  const { checker } = comparer;
  const olds = old.getProperties();
  // Only its constructor makes an object with private members, so no program ever built one.
  if (place.use === "write" && !olds.every(isOpen)) return [];
  const nows = new Map(now.getProperties().map((field) => [field.name, field]));
  const added = [...nows.values()].filter(({ name }) => !olds.some((field) => field.name === name));
  return [
    ...added.flatMap((field) =>
      breakIf(place.use === "write" && !isOptional(field), inside(place, `.${field.name}`), "is new, and required"),
    ),
    ...olds.filter(isOpen).flatMap((field) => {
      const at = inside(place, `.${field.name}`);
      const current = nows.get(field.name);
      if (!current || !isOpen(current)) return breakIf(true, at, "is gone");
      const isReadonly =
        checker.isReadonlySymbol(field) || (field.flags & (SymbolFlags.Method | SymbolFlags.Prototype)) !== 0;
      return usesOf(at, isReadonly).flatMap((use) => [
        ...breakIf(use.use === "read" && isOptional(current) && !isOptional(field), at, "is now optional"),
        ...breakIf(place.use === "write" && isOptional(field) && !isOptional(current), at, "is now required"),
        ...breakIf(place.use === "read" && !isReadonly && checker.isReadonlySymbol(current), at, "is now readonly"),
        ...(field.name === tag
          ? []
          : comparer.compare(checker.getTypeOfSymbol(field), checker.getTypeOfSymbol(current), use)),
      ]);
    }),
  ];
}

function compareIndexes(comparer: Comparer, old: Type, now: Type, place: Place): string[] {
  const at = inside(place, "[]");
  const [olds = [], nows = []] = [old, now].map((type) => type.getIndexInfos());
  return [
    ...breakIf(place.use === "write" && nows.length > olds.length, at, "is new"),
    ...olds.flatMap(({ keyType, valueType, isReadonly }) => {
      const current = nows.find((index) => index.keyType.id === keyType.id);
      if (!current) return breakIf(true, at, "is gone");
      return [
        ...breakIf(place.use === "read" && current.isReadonly && !isReadonly, at, "is now readonly"),
        ...usesOf(at, isReadonly).flatMap((use) => comparer.compare(valueType, current.valueType, use)),
      ];
    }),
  ];
}
