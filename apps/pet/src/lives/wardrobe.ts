import type { Age } from "@core/pet";
import { put } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { hatOf } from "../art/hats.ts";
import { BUILDS, type Build, build } from "../rabbit/builds.ts";
import { ADULTS } from "./adults.ts";
import type { Costume } from "./costume.ts";
import { TEENAGERS } from "./teenagers.ts";

/** The part of a state that his looks depend on. */
export interface Looks {
  readonly age: Age;
  readonly destiny?: string | null;
  readonly story?: { readonly teen?: string | null; readonly hat?: string | null };
}

const WHITE_HAIR = "#f4f2f5";

/** The kind of teenager or the adult life that shows at his age, if any. */
export function roleOf({ age, destiny, story }: Looks): string | undefined {
  if (age === "teenager") return story?.teen ?? undefined;
  return age === "adult" || age === "old" ? (destiny ?? undefined) : undefined;
}

function dressed(age: Age, costume: Costume): Build {
  const { belly = 0, front, back = [], marks = [], trimmings = [], sleeves, shoes, parting } = costume;
  const [bare, isOld] = [BUILDS[age], age === "old"];
  const size = isOld ? bare.height / BUILDS.adult.height : 1;
  const made = build(
    {
      ...bare,
      girth: bare.girth + belly,
      marks: age === "adult" ? marks : [...bare.marks, ...marks],
      trimmings: isOld ? bare.trimmings : trimmings,
      headgear: costume.headgear((colour) => (isOld ? WHITE_HAIR : colour)),
      sleeves,
      shoes,
      parting,
    },
    costume.cloth,
  );
  return { ...made, front: [put(front, 0, 0, size)], back: [put(back, 0, 0, size)] };
}

const builds = new Map<string, Build>();

/** How he is built and dressed. A role that has no costume, such as a modder's, wears the plain clothes of its age. */
export function buildOf(looks: Looks): Build {
  const [{ age }, role, hat] = [looks, roleOf(looks), looks.story?.hat];
  const key = [age, role, hat].join();
  const known = builds.get(key);
  if (known) return known;
  const costume = entryOf(age === "teenager" ? TEENAGERS : ADULTS, role);
  const clothed = costume ? dressed(age, costume) : BUILDS[age];
  const made = hat ? { ...clothed, headgear: hatOf(hat).drawing, parting: hatOf(hat).parting } : clothed;
  builds.set(key, made);
  return made;
}
