import { spawn } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

/** They keep the heap small, which halves the server's memory. Node takes them only as it starts. */
export const NODE_FLAGS: readonly string[] = [
  "--max-semi-space-size=4",
  "--heap-growing-percent=30",
  "--v8-pool-size=1",
];

/** Runs `script` in a Node that has those flags. This process passes its signals on, and ends as that one does. */
export function relaunch(script: URL, words: readonly string[]): void {
  const child = spawn(process.execPath, [...NODE_FLAGS, fileURLToPath(script), ...words], { stdio: "inherit" });
  // On Windows the console tells both of Ctrl+C, and to pass it on would end the server in the middle of stopping.
  const passOn = (signal: NodeJS.Signals): boolean => process.platform !== "win32" && child.kill(signal);
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, passOn);
  child.on("exit", (code, signal) => {
    process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  });
}
