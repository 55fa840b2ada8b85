import type { StageSurvey } from "@core/snake/course";
import type { Refusal } from "../editing/session.ts";
import { seconds } from "../words/course-text.ts";
import type { WorkshopWords } from "../words/en.ts";
import type { Finding } from "./solving.ts";

/** How the solver is getting on with the course as it now is. */
export type Search = Finding | "searching" | "failed";

/** The one line that says how the open stage stands. */
export interface Verdict {
  readonly text: string;
  readonly tone: "bad" | "unsure" | "good" | "busy";
  readonly canWatch: boolean;
  readonly hasDeadEnds: boolean;
  readonly hasUnreachable: boolean;
}

interface Known {
  readonly surveys: readonly StageSurvey[];
  readonly index: number;
  readonly search: Search;
  readonly refusal?: Refusal;
}

export function verdictOf(words: WorkshopWords, known: Known): Verdict {
  const { surveys, index, search } = known;
  const [tone, text] = lineOf(words, known);
  return {
    text,
    tone,
    canWatch: tone !== "bad" && typeof search === "object" && search.way !== undefined,
    hasDeadEnds: Boolean(surveys[index]?.deadEnds.length),
    hasUnreachable: Boolean(surveys[index]?.unreachable.length),
  };
}

/** Only the checker says that something cannot be done. The solver just stops looking. */
function lineOf(words: WorkshopWords, { surveys, index, search, refusal }: Known): [Verdict["tone"], string] {
  const [here] = surveys[index]?.problems ?? [];
  const [elsewhere] = surveys.flatMap(({ problems }) => problems);
  if (refusal) return ["bad", words.refusals[refusal]];
  if (here) return ["bad", words.problems[here.rule]];
  if (elsewhere) return ["bad", words.inStage(elsewhere.stage, words.problems[elsewhere.rule])];
  if (search === "searching") return ["busy", words.searching];
  if (search === "failed") return ["unsure", words.noSolver];
  if (!search.way) return ["unsure", words.gaveUp];
  return search.gaveUpOnCourse
    ? ["unsure", words.foundHereOnly]
    : ["good", words.found(seconds(words, search.way.timeMs))];
}
