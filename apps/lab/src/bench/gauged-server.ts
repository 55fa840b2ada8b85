import { once } from "node:events";
import { launch, type ServerProcess } from "@core/ranking/testing/process";

/** Loaded into the server. It notes the most memory that the whole process holds, and prints that when asked. */
const MEMORY_GAUGE = `import { isMainThread } from "node:worker_threads";
if (isMainThread) {
  let most = 0;
  setInterval(() => { most = Math.max(most, process.memoryUsage.rss()); }, 20).unref();
  process.stdin.on("data", () => console.log(most));
}`;

export interface GaugedServer extends ServerProcess {
  /** The most that it has held so far. */
  megabytes(): Promise<number>;
}

/** The built server, in a process of its own. It believes forwarded addresses, so that one machine can stand for many. */
export async function launchGauged(dataDir: string): Promise<GaugedServer> {
  const nodeFlags = ["--import", `data:text/javascript,${encodeURIComponent(MEMORY_GAUGE)}`];
  const server = await launch({ DATA_DIR: dataDir, TRUSTED_PROXIES: "loopback" }, { nodeFlags });
  return {
    ...server,
    async megabytes(): Promise<number> {
      server.child.stdin.write("?");
      return Number(await once(server.child.stdout, "data")) / 1e6;
    },
  };
}
