// libsql is loaded on first use, so that a machine which cannot run its binary can still serve the games.
import { createRequire } from "node:module";
import type Database from "libsql";
import type BackgroundDatabase from "libsql/promise";

const require = createRequire(import.meta.url);

const WINDOWS_ADVICE =
  " On Windows it needs the x64 edition of Node.js, and Microsoft's Visual C++ Redistributable: https://aka.ms/vs/17/release/vc_redist.x64.exe";

export function libsql(): { Database: typeof Database; BackgroundDatabase: typeof BackgroundDatabase } {
  return { Database: require("libsql"), BackgroundDatabase: require("libsql/promise") };
}

/** Why it does not load, if it does not. */
export function libsqlProblem(): string | undefined {
  try {
    libsql();
    return undefined;
  } catch (error) {
    const [cause] = String(Object(error).message).split(/\r?\n/);
    const advice = process.platform === "win32" ? WINDOWS_ADVICE : "";
    return `its database library, libsql, does not load on this machine (${process.platform} ${process.arch}: ${cause}).${advice}`;
  }
}
