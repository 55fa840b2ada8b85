import type { Problem } from "@core/fractions/adventure";
import type { ProblemOf, SitePainter } from "../art/site-painter.ts";

type Mechanic = Problem["mechanic"];

export type Painters = ReadonlyMap<Mechanic, SitePainter<Problem>>;

/** Each mechanic's pictures are fetched when a level first has it. */
const PAINTERS: { readonly [Id in Mechanic]: () => Promise<{ PAINTER: SitePainter<ProblemOf<Id>> }> } = {
  line: () => import("./line/painter.ts"),
  cut: () => import("./cut/painter.ts"),
  planks: () => import("./planks/painter.ts"),
  stairs: () => import("./order/stairs-painter.ts"),
  seesaw: () => import("./order/seesaw-painter.ts"),
  lock: () => import("./lock/painter.ts"),
  hops: () => import("./hops/painter.ts"),
};

export async function loadPainters(problems: readonly Problem[]): Promise<Painters> {
  const load = async ({ mechanic }: Problem): Promise<[Mechanic, SitePainter<Problem>]> => [
    mechanic,
    (await PAINTERS[mechanic]()).PAINTER,
  ];
  return new Map(await Promise.all(problems.map(load)));
}

export async function loadAllPainters(): Promise<void> {
  await Promise.all(Object.values(PAINTERS).map((load) => load()));
}
