// Serves the built site. With --reload, open pages reload whenever it is built again.
import { fileURLToPath } from "node:url";
import { listen, staticSite } from "@core/tooling/serve";
import { readAddress } from "./address.ts";
import { withReload } from "./reload.ts";

const folder = fileURLToPath(new URL("../dist", import.meta.url));

try {
  const { port, host } = readAddress(process.env);
  const site = staticSite(folder);
  const { url } = await listen(process.argv.includes("--reload") ? withReload(site, folder) : site, port, host);
  console.log(`Fliperama is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  if (!(error instanceof Error)) throw error;
  const taken = "code" in error && error.code === "EADDRINUSE";
  console.error(`Cannot start: ${taken ? "that port is in use. Set PORT to another." : error.message}`);
  process.exitCode = 1;
}
