// Plain assignability is too kind to prove that old programs compile: it ignores `readonly` and a lost optional field,
// lets a method narrow its parameters, and cannot excuse one new id. So this walks the two types side by side, as the
// type checker resolved them, and asks it about each pair of leaves.
import { type Checker, type Type, TypeFlags } from "typescript/sync";
import { breakIf, type Comparer, inside, type Place } from "./place.ts";
import { compareStructures } from "./structures.ts";
import { type Id, idOf, idsOf, isStructure, membersOf, variantsBy } from "./unions.ts";

export interface GainedId {
  /** The list as a break names it: an exported type such as `ElementId`, or a path. `*.rules` is every field so called. */
  readonly list: string;
  readonly id: Id;
}

interface NamedType {
  readonly name: string;
  readonly type: Type;
}

function keyOf(ids: readonly Id[]): string {
  return JSON.stringify(ids.toSorted());
}

export class Comparison implements Comparer {
  readonly checker: Checker;
  readonly #gained: readonly GainedId[];
  readonly #structureNames = new Map<number, string>();
  readonly #listNames = new Map<string, string>();
  /** Today's type parameter for each released one. */
  readonly #typeParameters = new Map<number, number>();
  readonly #underWay = new Set<string>();
  readonly #done = new Map<string, string[]>();

  constructor(checker: Checker, released: readonly NamedType[], gained: readonly GainedId[]) {
    this.checker = checker;
    this.#gained = gained;
    for (const { name, type } of released) {
      if (membersOf(type).every(isStructure)) this.#structureNames.set(type.id, name);
      else if (idsOf(type).length > 1) this.#listNames.set(keyOf(idsOf(type)), name);
    }
  }

  ofValue(old: Type, now: Type, path: string): string[] {
    return this.compare(old, now, { path, use: "read" });
  }

  /** A program can both read and build the values of a type that it can name. */
  ofNamedType(old: Type, now: Type, path: string): string[] {
    const parametersOf = (type: Type): readonly Type[] =>
      type.isClassOrInterface()
        ? type.getLocalTypeParameters()
        : type.getAliasTypeArguments().filter((argument) => argument.isTypeParameter());
    return [
      ...this.compareTypeParameters(parametersOf(old), parametersOf(now), { path, use: "write" }),
      ...this.compare(old, now, { path, use: "read" }),
      ...this.compare(old, now, { path, use: "write" }),
    ];
  }

  compare(old: Type, now: Type, from: Place): string[] {
    if (old.id === now.id) return [];
    const place = this.#renamed(old, from);
    const pair = `${old.id} ${now.id} ${place.use}`;
    // A type that holds itself.
    if (this.#underWay.has(pair)) return [];
    const key = `${pair} ${place.path}`;
    this.#underWay.add(pair);
    const breaks = this.#done.get(key) ?? [
      ...this.#compareLeaves(old, now, place),
      ...this.#compareVariants(old, now, place),
    ];
    this.#underWay.delete(pair);
    this.#done.set(key, breaks);
    return breaks;
  }

  compareTypeParameters(olds: readonly Type[], nows: readonly Type[], place: Place): string[] {
    const defaultOf = (type: Type): Type | undefined => (type.isTypeParameter() ? type.getDefault() : undefined);
    const limitOf = (type: Type): Type =>
      (type.isTypeParameter() && type.getConstraint()) || this.checker.getUnknownType();
    const needsMore = nows.slice(olds.length).some((added) => !defaultOf(added));
    return [
      ...breakIf(needsMore, place, "has more type parameters"),
      ...olds.flatMap((old, index) => {
        const at = inside(place, `<${this.checker.typeToString(old)}>`);
        const now = nows[index];
        if (!now) return breakIf(true, at, "is gone");
        this.#typeParameters.set(old.id, now.id);
        const [fallback, current] = [defaultOf(old), defaultOf(now)];
        return [
          ...this.compare(limitOf(old), limitOf(now), at),
          ...breakIf(fallback !== undefined && !current, at, "has lost its default"),
          ...(fallback && current ? this.ofNamedType(fallback, current, at.path) : []),
        ];
      }),
    ];
  }

  gain(ids: readonly Id[], id: Id, place: Place): string[] {
    const path = this.#listNames.get(keyOf(ids)) ?? place.path;
    const names = (list: string): boolean => (list.startsWith("*") ? path.endsWith(list.slice(1)) : path === list);
    const isListed = this.#gained.some((gained) => gained.id === id && names(gained.list));
    return breakIf(!isListed, { ...place, path }, `gained ${JSON.stringify(id)}, which gained-ids.ts does not list`);
  }

  #renamed(old: Type, place: Place): Place {
    return { ...place, path: this.#structureNames.get(old.id) ?? place.path };
  }

  /** The members of two unions that are not structures: ids, primitives and type parameters. */
  #compareLeaves(old: Type, now: Type, place: Place): string[] {
    const { checker } = this;
    if (now.flags & TypeFlags.Any) return breakIf(true, place, "is now any");
    const leavesOf = (type: Type): Type[] => membersOf(type).filter((member) => !isStructure(member));
    const areSame = (before: Type, after: Type): boolean =>
      before.isTypeParameter() && this.#typeParameters.get(before.id) === after.id;
    // Even a program that only reads may compare a value with any of these, or keep both in one variable.
    const lost = leavesOf(old).filter(
      (leaf) => !checker.isTypeAssignableTo(leaf, now) && !leavesOf(now).some((after) => areSame(leaf, after)),
    );
    const added = (place.use === "read" ? leavesOf(now) : []).filter(
      (leaf) => !checker.isTypeAssignableTo(leaf, old) && !leavesOf(old).some((before) => areSame(before, leaf)),
    );
    return [
      ...lost.flatMap((leaf) => breakIf(true, place, `may no longer be ${checker.typeToString(leaf)}`)),
      ...added.flatMap((leaf) => {
        const id = idOf(leaf);
        const isGain = id !== undefined && idsOf(old).length > 0;
        return isGain
          ? this.gain(idsOf(old), id, place)
          : breakIf(true, place, `may now be ${checker.typeToString(leaf)}`);
      }),
    ];
  }

  /** The members of two unions that are structures, paired by a field such as `type` if they have one. */
  #compareVariants(old: Type, now: Type, place: Place): string[] {
    const [olds = [], nows = []] = [old, now].map((type) => membersOf(type).filter(isStructure));
    for (const { name: tag } of (olds.length > 1 && olds[0]?.getProperties()) || []) {
      const [before, after] = [olds, nows].map((structures) => variantsBy(this.checker, structures, tag));
      if (before && after) return this.#compareTagged(before, after, tag, place);
    }
    const isRead = place.use === "read";
    const [sources, targets, whole] = isRead ? [nows, olds, old] : [olds, nows, now];
    if (whole.flags & (TypeFlags.Unknown | TypeFlags.Any | TypeFlags.NonPrimitive)) return [];
    return sources.flatMap((source) => {
      const tries = targets.map((target) => {
        const [before, after] = isRead ? [target, source] : [source, target];
        const isWhole = before === old && after === now;
        return isWhole ? compareStructures(this, old, now, place) : this.compare(before, after, place);
      });
      const nearest = tries.toSorted((one, other) => one.length - other.length)[0];
      return (
        nearest ?? breakIf(true, place, `may ${isRead ? "now" : "no longer"} be ${this.checker.typeToString(source)}`)
      );
    });
  }

  #compareTagged(olds: Map<Id, Type>, nows: Map<Id, Type>, tag: string, place: Place): string[] {
    const at = inside(place, `.${tag}`);
    const added = place.use === "read" ? [...nows.keys()].filter((id) => !olds.has(id)) : [];
    return [
      ...added.flatMap((id) => this.gain([...olds.keys()], id, at)),
      ...[...olds].flatMap(([id, old]) => {
        const now = nows.get(id);
        if (!now) return breakIf(true, at, `may no longer be ${JSON.stringify(id)}`);
        return compareStructures(this, old, now, this.#renamed(old, inside(place, `[${id}]`)), tag);
      }),
    ];
  }
}
