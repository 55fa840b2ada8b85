// A run or a challenge, in the part of an address after the hash, which never reaches a server.
import { createReplay, type Direction, InputError, type Options, parseReplay, type Replay } from "@core/snake";

const VERSION = 1;
/** Above the longest run's link. */
const MAX_LENGTH = 110_000;

export type Link =
  | { readonly kind: "run"; readonly options: Options; readonly turns: readonly (Direction | undefined)[] }
  | { readonly kind: "challenge"; readonly options: Options; readonly score: number }
  | { readonly kind: "broken" | "newer" };

export function runLink({ options, steps, turns }: Replay): string {
  return hashOf({ run: VERSION, steps, turns }, options);
}

export function challengeLink(options: Options, score: number): string {
  return hashOf({ challenge: VERSION, score }, createReplay(options, []).options);
}

/** `rules` goes last, so a link cut short anywhere lacks it and is refused, and cannot pass for some other game. */
function hashOf(
  own: Record<string, string | number>,
  { mode, difficulty, seed, startStage, rules }: Replay["options"],
): string {
  const fields = Object.entries({ ...own, mode, difficulty, seed, stage: startStage, rules });
  return `#${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/** Undefined if there is no link at all. */
export function readLink(hash: string): Link | undefined {
  if (hash.length <= 1) return undefined;
  if (hash.length > MAX_LENGTH) return { kind: "broken" };
  // A link at the end of a sentence is often copied with its full stop.
  const fields = new URLSearchParams(hash.slice(1).replace(/[.,;:!?)]+$/, ""));
  const number = (name: string): number =>
    /^\d{1,15}$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : Number.NaN;
  const kind = fields.has("run") ? "run" : "challenge";
  if (number(kind) > VERSION) return { kind: "newer" };
  if (number(kind) !== VERSION || (kind === "challenge" && Number.isNaN(number("score")))) return { kind: "broken" };

  const chosen = {
    mode: fields.get("mode"),
    difficulty: fields.get("difficulty"),
    seed: number("seed"),
    startStage: number("stage"),
  };
  try {
    const { options, turns } = parseReplay({
      version: 1,
      options: { ...chosen, rules: number("rules"), startLength: 4, powerUps: true },
      ...(kind === "run" ? { steps: number("steps"), turns: fields.get("turns") } : { steps: 0, turns: "" }),
    });
    return kind === "run" ? { kind, options, turns } : { kind, options, score: number("score") };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: error.field.endsWith(".rules") && number("rules") > 0 ? "newer" : "broken" };
  }
}
