import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Extras, startServer } from "../server.ts";
import { readSettings } from "../settings.ts";
import { Caller } from "./caller.ts";

export interface TestServer {
  readonly caller: Caller;
  readonly dataDir: string;
  /** The server's clock stands still until a test moves it. */
  readonly clock: { now: number };
  close(): Promise<void>;
}

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fliperama-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real server and a real database file, on loopback, for as long as the test. It is noon in São Paulo. */
export async function testServer(
  environment: Record<string, string> = {},
  site?: string,
  limits?: Extras["limits"],
): Promise<TestServer> {
  const settings = readSettings({ PORT: "0", DATA_DIR: scratchFolder(), ...environment });
  const clock = { now: Date.parse("2026-12-26T12:00-03:00") };
  const server = await startServer(settings, { site, limits, now: () => clock.now });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  return { caller: new Caller(server.url), dataDir: settings.dataDir, clock, close };
}
