import { once } from "node:events";
import { launch, type ServerProcess } from "@core/ranking/testing/process";

/** Loaded into the server. It notes the most memory that the whole process holds, and prints that and its processor time when asked. */
const MEMORY_GAUGE = `import { isMainThread } from "node:worker_threads";
if (isMainThread) {
  let most = 0;
  setInterval(() => { most = Math.max(most, process.memoryUsage.rss()); }, 20).unref();
  process.stdin.on("data", () => console.log(JSON.stringify({ most, ...process.cpuUsage() })));
}`;

export interface GaugedServer extends ServerProcess {
  /** The most that it has held so far. */
  megabytes(): Promise<number>;
  /** So far, on all its threads. Other work on the machine changes this less than it does the clock. */
  processorMs(): Promise<number>;
}

/** The built server, in a process of its own. It believes forwarded addresses, so that one machine can stand for many. */
export async function launchGauged(dataDir: string, main?: string): Promise<GaugedServer> {
  const nodeFlags = ["--import", `data:text/javascript,${encodeURIComponent(MEMORY_GAUGE)}`];
  const server = await launch({ DATA_DIR: dataDir, TRUSTED_PROXIES: "loopback" }, { nodeFlags, main });
  async function read(): Promise<NodeJS.CpuUsage & { most: number }> {
    server.child.stdin.write("?");
    return JSON.parse(String(await once(server.child.stdout, "data")));
  }
  return {
    ...server,
    megabytes: () => read().then(({ most }) => most / 1e6),
    processorMs: () => read().then(({ user, system }) => (user + system) / 1000),
  };
}
