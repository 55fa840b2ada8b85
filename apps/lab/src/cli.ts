import { Command } from "commander";
import { childrenCommand } from "./adventure/children-command.ts";
import { levelsCommand } from "./adventure/levels-command.ts";
import { benchCommand } from "./bench/command.ts";
import { browsersCommand } from "./browsers/command.ts";
import { packCommand } from "./fractions/pack.ts";
import { questionsCommand } from "./fractions/questions.ts";
import { goldensCommand } from "./goldens/command.ts";
import { balanceCommand } from "./pet/balance.ts";
import { posesCommand } from "./pet/poses.ts";
import { tablesCommand } from "./pet/tables.ts";
import { auditCommand } from "./snake/audit.ts";
import { autoplayCommand } from "./snake/autoplay.ts";
import { coursesCommand } from "./snake/courses.ts";
import { fairnessCommand } from "./snake/fairness.ts";
import { solveCommand } from "./snake/solve.ts";
import { stageCommand } from "./snake/stage.ts";
import { tournamentCommand } from "./snake/tournament/command.ts";
import { verifyCommand } from "./snake/verify.ts";
import { tourCommand } from "./tour/command.ts";

const program = new Command("lab")
  .description("Looks at and measures the games. Results go to standard output, and progress to standard error.")
  .addCommand(questionsCommand())
  .addCommand(packCommand())
  .addCommand(childrenCommand())
  .addCommand(levelsCommand())
  .addCommand(stageCommand())
  .addCommand(solveCommand())
  .addCommand(coursesCommand())
  .addCommand(auditCommand())
  .addCommand(autoplayCommand())
  .addCommand(tournamentCommand())
  .addCommand(verifyCommand())
  .addCommand(fairnessCommand())
  .addCommand(balanceCommand())
  .addCommand(tablesCommand())
  .addCommand(posesCommand())
  .addCommand(goldensCommand())
  .addCommand(tourCommand())
  .addCommand(browsersCommand())
  .addCommand(benchCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
