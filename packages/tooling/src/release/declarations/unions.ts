import type { Checker, Type } from "typescript/sync";

export type Id = string | number;

export function membersOf(type: Type): readonly Type[] {
  return type.isUnionType() ? type.getTypes() : [type];
}

export function idOf(type: Type): Id | undefined {
  return type.isStringLiteralType() || type.isNumberLiteralType() ? type.value : undefined;
}

/** The literal strings and numbers that a type allows. */
export function idsOf(type: Type): Id[] {
  return membersOf(type).flatMap((member) => idOf(member) ?? []);
}

/** Whether a type is compared field by field. A branded number or string is not. */
export function isStructure(type: Type): boolean {
  return type.isIntersectionType() ? type.getTypes().every(isStructure) : type.isObjectType();
}

/** The structures of a union by the value of their field `tag`, if that tells every one from the others. */
export function variantsBy(checker: Checker, structures: readonly Type[], tag: string): Map<Id, Type> | undefined {
  const variants = new Map<Id, Type>();
  for (const structure of structures) {
    const field = checker.getTypeOfPropertyOfType(structure, tag);
    if (!field) return undefined;
    for (const member of membersOf(field)) {
      const id = idOf(member);
      if (id === undefined || variants.has(id)) return undefined;
      variants.set(id, structure);
    }
  }
  return variants;
}
