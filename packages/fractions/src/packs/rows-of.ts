import { parse } from "@core/kit";
import { QUESTIONS, type Question } from "../questions/question.ts";
import { writeFigure } from "./figure.ts";
import type { Row } from "./row.ts";

/** The reverse of `packOf`, for `formatPack` or an editor. A row keeps the prompt, figure, options, answer and hint. */
export function rowsOf(questions: readonly Question[]): Row[] {
  return parse(QUESTIONS, questions, "questions").map((question) => {
    const { options, answer, hint } = question;
    return { prompt: writeFigure(question), options, key: answer, hint };
  });
}
