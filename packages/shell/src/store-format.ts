// How stored data of any version is read, whether it comes from local storage, a file or a link.
import { isTooNew, newestVersion, type Upgrade, upgradeFrom } from "@core/kit";
import * as v from "valibot";

export interface Versioned<Data> {
  /**
   * The first turns version 1 into version 2, and so on. Add one for any change to what is written, even a new optional
   * field: an older build, perhaps still open in another tab, drops what it does not know unless the version stops it.
   */
  readonly upgrades: readonly Upgrade[];
  /** Of the newest version only. */
  readonly schema: v.GenericSchema<unknown, Data>;
}

export type Reading<Data> =
  | { readonly kind: "read"; readonly data: Data }
  | { readonly kind: "newer" }
  | { readonly kind: "damaged"; readonly field: string };

/** Upgrades what `version` of a format stored, and then validates it. It never throws. */
export function readVersioned<Data>(format: Versioned<Data>, version: number, stored: unknown): Reading<Data> {
  if (!Number.isInteger(version) || version < 1) return { kind: "damaged", field: "version" };
  if (version > newestVersion(format.upgrades)) return { kind: "newer" };
  try {
    const result = v.safeParse(format.schema, upgradeFrom(version, stored, format.upgrades));
    if (result.success) return { kind: "read", data: result.output };
    const [issue] = result.issues;
    return { kind: "damaged", field: issue.type === "raw_transform" ? issue.message : (v.getDotPath(issue) ?? "data") };
  } catch (error) {
    return isTooNew(error) ? { kind: "newer" } : { kind: "damaged", field: "data" };
  }
}

/**
 * A schema that leaves the checking to one of an engine's parsers. Its message is the field at fault. The refusal of a
 * value from a later release is thrown on to `readVersioned`, since one such part makes the whole newer.
 */
export function checkedBy<Data>(parse: (value: unknown) => Data): v.GenericSchema<unknown, Data> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        // Each engine has its own copy of the class.
        if (isTooNew(error) || !(error instanceof Error && "field" in error)) throw error;
        addIssue({ message: String(error.field) });
        return NEVER;
      }
    }),
  );
}
