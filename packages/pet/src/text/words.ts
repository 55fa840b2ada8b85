import type { Titled } from "../tables/mod.ts";
import type {
  Age,
  Attribute,
  Cause,
  COMMANDS,
  Condition,
  Detail,
  DirtKind,
  Gauge,
  Menu,
  Reason,
  Weather,
} from "../tables/names.ts";

/** By an id from the tables. A modder's own ids have no entry, unless they come in a mod. */
export type ById<Text> = Readonly<Partial<Record<string, Text>>>;

/** Plain text, with the rabbit's name filled in. */
export interface Words {
  readonly attributes: Readonly<Record<Gauge, string>>;
  readonly bands: Readonly<Record<Attribute, ById<string>>>;
  readonly menus: Readonly<Record<Menu, string>>;
  /** `doing` labels the progress bar, and `line`, or one of `more`, follows when he has finished. */
  readonly actions: ById<Titled & { readonly doing: string; readonly more?: readonly string[] }>;
  readonly commands: Readonly<Record<(typeof COMMANDS)[number], string>>;
  /** `line` is for when it starts, and `over` for when it ends. Those not worth a remark have neither. */
  readonly conditions: Readonly<
    Record<Condition, { readonly title: string; readonly line?: string; readonly over?: string }>
  >;
  readonly ages: Readonly<Record<Age, Titled>>;
  readonly weather: Readonly<Record<Weather, Titled>>;
  readonly causes: Readonly<Record<Cause, Titled>>;
  readonly dirt: Readonly<Record<DirtKind, string>>;
  readonly incidents: ById<string>;
  readonly messages: ById<string>;
  readonly refusals: Readonly<Record<Reason, string>>;
  /** Said in place of a refusal that has a `detail`. */
  readonly details?: Readonly<Record<Detail, string>>;
  /** Sound effects, as a comic would letter them. */
  readonly noises: Readonly<Record<"burped" | "farted" | "hiccuped" | "vomited" | "asked-for-water", string>>;
  readonly remarks: Readonly<Record<"woke" | "vomited" | "interrupted" | "declined-school" | "content", string>>;
}
