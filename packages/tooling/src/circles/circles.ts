// The rule: among the things in a folder, imports go one way. Each file is one thing, and so is each subfolder with all
// that it holds. So `main.ts` may import `scene/`, and `scene/` may import `layout.ts`, but not `main.ts`.
import type { Import } from "./imports.ts";

/** For each file or folder, the siblings that it imports, each with an import that shows it. */
type Graph = Map<string, Map<string, Import>>;

/** The two things that hold the ends of an import, in the folder where their paths part. */
function siblingsOf({ from, to }: Import): [string, string] {
  const [source, target] = [from.split("/"), to.split("/")];
  const depth = source.findIndex((part, index) => part !== target[index]) + 1;
  return [source.slice(0, depth).join("/"), target.slice(0, depth).join("/")];
}

function shortestCircle(graph: Graph, start: string): Import[] | undefined {
  // A Map's loop also visits what is added on the way, which makes this a breadth-first search.
  const routes = new Map<string, Import[]>([[start, []]]);
  for (const [reached, route] of routes) {
    for (const [next, step] of graph.get(reached) ?? []) {
      if (next === start) return [...route, step];
      if (!routes.has(next)) routes.set(next, [...route, step]);
    }
  }
  return undefined;
}

/** The shortest circle through each file or folder that is on one, as the imports that close it. */
export function findCircles(imports: readonly Import[]): string[] {
  const graph: Graph = new Map();
  for (const step of imports) {
    const [source, target] = siblingsOf(step);
    graph.set(source, (graph.get(source) ?? new Map()).set(target, step));
  }
  const circles = [...graph.keys()].flatMap((start) => {
    const steps = shortestCircle(graph, start)?.map(({ from, to }) => `${from} imports ${to}`);
    return steps ? [steps.sort().join(", ")] : [];
  });
  return [...new Set(circles)];
}
