// The server as the installed command runs it. npm may replace its folder at any time, so the data is kept elsewhere.
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { runCommandLine } from "./command-line.ts";

await runCommandLine({
  dataDir: envPaths("fliperama", { suffix: "" }).data,
  site: fileURLToPath(new URL("../../site/dist", import.meta.url)),
});
