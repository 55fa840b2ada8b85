import {
  createGame,
  generateQuestions,
  type Level,
  type Question,
  SKILLS,
  type Skill,
  type State,
  type Year,
} from "@core/fractions";
import { Argument, type Command } from "commander";
import { seedOption, wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";

interface Flags extends Reporting {
  readonly count: number;
  readonly seed: number;
  readonly level?: Level;
  readonly year?: Year;
  readonly rules?: State["rules"];
}

export function questionsCommand(): Command {
  return reportingCommand("questions", "print practice questions of Ilha das Frações")
    .addArgument(new Argument("[skills...]", "by default, all that the year has").choices(SKILLS))
    .option("--count <n>", "how many for each skill", wholeNumber(1, 100_000), 6)
    .option("--level <n>", "1, 2 or 3; by default each list climbs", wholeNumber(1, 3))
    .option("--year <n>", "only what the BNCC gives to this school year, from 2 to 7", wholeNumber(2, 7))
    .option("--rules <n>", "the version of the rules (default: the newest)", wholeNumber(1))
    .addOption(seedOption("the seed of the questions"))
    .action((skills: Skill[], { count, seed, level, year, rules, json }: Flags) => {
      const offered = createGame({ rules, practice: { year } }).practice?.skills ?? [];
      const questions = (skills.length > 0 ? skills : offered).flatMap((skill) =>
        generateQuestions({ skill, count, seed, level, year, rules }),
      );
      report({ json }, { questions }, listed(questions));
    });
}

/** A star marks the right option. */
export function listed(questions: readonly Question[]): string[] {
  return questions.flatMap(({ prompt, figure, options, answer, hint, feedback, code }, index) => {
    const drawn = figure?.fractions.map(({ numerator, denominator }) => `${numerator}/${denominator}`);
    const advice = options.map((_, pad) => (pad === answer ? hint : feedback?.[pad]));
    return [
      `${index + 1}. ${prompt}${drawn ? ` [${figure?.shape} of ${drawn.join(", ")}]` : ""}${code ? ` (${code})` : ""}`,
      ...options
        .filter(Boolean)
        .map((option, pad) => `  ${pad === answer ? "*" : " "} ${option}${advice[pad] ? `  (${advice[pad]})` : ""}`),
    ];
  });
}
