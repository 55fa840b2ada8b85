const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export interface Shortcut {
  readonly startStage: number;
  readonly seed?: number;
  readonly auto: boolean;
}

/** `?stage=7` opens the Journey there, `&auto=1` lets the autopilot play, and `&seed=` fixes the seed. On localhost only. */
export function readShortcut({ hostname, search }: Pick<Location, "hostname" | "search">): Shortcut | undefined {
  const query = new URLSearchParams(search);
  const number = (name: string, max: number): number | undefined => {
    const text = query.get(name) ?? "";
    return /^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined;
  };
  const [stage, auto] = [number("stage", 1e9), query.get("auto") === "1"];
  if (!LOCAL_HOSTS.includes(hostname) || (!stage && !auto)) return undefined;
  return { startStage: stage || 1, seed: number("seed", 0xffff_ffff), auto };
}
