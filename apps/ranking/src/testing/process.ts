import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS } from "../relaunch.ts";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

export interface Launch {
  /** Another script than the checkout's. */
  readonly main?: string;
  readonly flags?: readonly string[];
  readonly nodeFlags?: readonly string[];
}

export interface ServerProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** The first thing that it printed. */
  readonly greeting: string;
  /** Of the server, not of its API. */
  readonly url: string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built server on a free loopback port, with no settings but these. Rejects with its complaint if it fails. */
export async function launch(
  settings: Record<string, string>,
  { main = MAIN, flags = [], nodeFlags = [] }: Launch = {},
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...NODE_FLAGS, ...nodeFlags, main, ...flags], {
    env: { PORT: "0", ...settings },
  });
  const [ended, complaint] = [once(child, "close"), text(child.stderr)];
  const [first] = await Promise.race([once(child.stdout, "data"), ended]);
  if (!Buffer.isBuffer(first)) throw new Error(`exit ${first}: ${await complaint}`);
  const greeting = String(first);
  return {
    child,
    greeting,
    url: greeting.match(/http:\/\/[^/]+\//)?.[0] ?? "",
    async stop(signal = "SIGTERM"): Promise<number | null> {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}
