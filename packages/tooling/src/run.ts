// Unlike a shell, this runs Windows' batch files, such as npm, without splitting a word at its spaces.
import spawn from "cross-spawn";

/** Runs a program to its end, and returns what it printed. A failure's message has all that it said. */
export function run(program: string, words: readonly string[], cwd: string, env: Record<string, string> = {}): string {
  const { error, status, stdout, stderr } = spawn.sync(program, words, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  if (status === 0) return stdout.trim();
  throw new Error(`${program} ${words.join(" ")} failed:\n${error ?? stdout + stderr}`, { cause: error });
}
