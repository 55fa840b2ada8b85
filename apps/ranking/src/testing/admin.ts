import { Command } from "commander";
import { addAdminCommands } from "../admin/commands.ts";

/** Runs one of the admin's commands in this process, and resolves to what it prints. */
export async function administer(dataDir: string, ...words: string[]): Promise<string> {
  const printed: string[] = [];
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addAdminCommands(
    program,
    () => dataDir,
    (text) => printed.push(text),
  );
  await program.parseAsync(words, { from: "user" });
  return printed.join("\n");
}
