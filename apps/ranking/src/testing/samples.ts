import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, type TestServer, testServer } from "./test-server.ts";

/** A request that a released server was sent, and its reply. */
interface Exchange {
  readonly method: string;
  readonly path: string;
  readonly sent?: Record<string, unknown>;
  readonly status: number;
  readonly body: Record<string, unknown>;
}

/** A server on a copy of the sample of one version of the database, at the time when its exchanges were recorded. */
export async function sampleServer(
  version: number,
  environment: Record<string, string> = {},
): Promise<TestServer & { exchanges: Exchange[] }> {
  const folder = new URL(`../../../../fixtures/ranking/v${version}/`, import.meta.url);
  const dataDir = scratchFolder();
  copyFileSync(new URL("ranking.db", folder), join(dataDir, "ranking.db"));
  const { at, exchanges } = JSON.parse(readFileSync(new URL("exchanges.json", folder), "utf8"));
  const server = await testServer({ ...environment, DATA_DIR: dataDir });
  server.clock.now = Date.parse(at);
  return { ...server, exchanges };
}
