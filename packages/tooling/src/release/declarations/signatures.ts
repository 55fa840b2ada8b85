import { isParameterDeclaration } from "typescript/ast/is";
import type { Checker, Signature } from "typescript/sync";
import { breakIf, type Comparer, inside, type Place, reversed } from "./place.ts";
import { isPublic } from "./visibility.ts";

/** Compares the overloads of a function, a method or a constructor. */
export function compareOverloads(
  comparer: Comparer,
  old: readonly Signature[],
  now: readonly Signature[],
  place: Place,
): string[] {
  const [olds, nows] = [old, now].map((overloads) => overloads.filter(({ declaration }) => isPublic(declaration)));
  const isRead = place.use === "read";
  const [called = [], offered = []] = isRead ? [olds, nows] : [nows, olds];
  return called.flatMap((call) => {
    const tries = offered.map((overload) => {
      const pair: [Signature, Signature] = isRead ? [call, overload] : [overload, call];
      return { pair, breaks: compareParameters(comparer, ...pair, place) };
    });
    // As in a real call, the first overload that takes the arguments decides the result.
    const taken = tries.find(({ breaks }) => breaks.length === 0);
    if (!taken)
      return tries.at(-1)?.breaks ?? breakIf(true, place, isRead ? "can no longer be called" : "must now be callable");
    // The tries that followed have paired the type parameters in their own way.
    return [...compareParameters(comparer, ...taken.pair, place), ...compareResults(comparer, ...taken.pair, place)];
  });
}

function requiredCount(checker: Checker, signature: Signature): number {
  return signature.getParameters().filter(({ valueDeclaration }) => {
    const node = valueDeclaration?.resolve();
    return !(node && isParameterDeclaration(node) && (node.dotDotDotToken || checker.isOptionalParameter(node)));
  }).length;
}

function compareParameters(comparer: Comparer, old: Signature, now: Signature, place: Place): string[] {
  const { checker } = comparer;
  const needsMore = place.use === "read" && requiredCount(checker, now) > requiredCount(checker, old);
  return [
    ...comparer.compareTypeParameters(old.getTypeParameters(), now.getTypeParameters(), reversed(place)),
    ...breakIf(needsMore, place, "needs more arguments"),
    ...breakIf(old.hasRestParameter && !now.hasRestParameter, place, "no longer takes any number of arguments"),
    ...breakIf(now.isAbstract && !old.isAbstract, place, "is now abstract"),
    ...old.getParameters().flatMap((parameter, index) => {
      const at = reversed(inside(place, `(${parameter.name})`));
      const current = now.getParameters()[index];
      if (!current) return breakIf(true, at, "is gone");
      return comparer.compare(checker.getTypeOfSymbol(parameter), checker.getTypeOfSymbol(current), at);
    }),
  ];
}

function compareResults(comparer: Comparer, old: Signature, now: Signature, place: Place): string[] {
  const at = inside(place, "()");
  const [guard, current] = [old, now].map((signature) => comparer.checker.getTypePredicateOfSignature(signature)?.type);
  if (guard && current) return [at, reversed(at)].flatMap((use) => comparer.compare(guard, current, use));
  const isUnguarded = (place.use === "read" ? guard : current) !== undefined;
  return [
    ...breakIf(isUnguarded, at, "narrows its argument in only one of the two"),
    ...comparer.compare(old.getReturnType(), now.getReturnType(), at),
  ];
}
