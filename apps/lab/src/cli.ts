import { Command } from "commander";
import { benchCommand } from "./bench/command.ts";
import { tourCommand } from "./tour/command.ts";

const program = new Command("lab")
  .description("Looks at and measures the games. Results go to standard output, and progress to standard error.")
  .addCommand(tourCommand())
  .addCommand(benchCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
