// A pack writes a question's figure at the end of its prompt: "Que fração está pintada? [figura: pizza 3/4]".
import * as v from "valibot";
import { over, written } from "../questions/fraction.ts";
import { PICTURE, type Picture } from "../questions/picture.ts";
import type { Question } from "../questions/question.ts";
import { folded } from "./text.ts";

type Asked = Pick<Question, "prompt" | "figure">;

const SHAPE_NAMES: Record<Picture["shape"], string> = {
  pie: "pizza",
  bar: "barra",
  line: "reta",
  set: "bolinhas",
  grid: "malha",
  area: "área",
  ruler: "régua",
  shares: "partilha",
};
const SETTING_NAMES = { wholes: "até", objects: "objetos", joined: "juntas" } as const;
const BRACKETS = /\[ ?figura ?: ?([^[\]]{1,100})\]$/i;

/** A figure's labels are left out, since only a hint's picture shows them. */
export function writeFigure({ prompt, figure }: Asked): string {
  if (!figure) return prompt;
  const terms = figure.fractions.flatMap((fraction, index) => [written(fraction), figure.signs[index] ?? []].flat());
  const settings = Object.entries(SETTING_NAMES).flatMap(([field, name]) => {
    const value = figure[field as keyof typeof SETTING_NAMES];
    return value ? [`, ${name} ${value}`] : [];
  });
  return `${prompt} [figura: ${SHAPE_NAMES[figure.shape]} ${terms.join(" ")}${settings.join("")}]`;
}

/** For a tidied prompt. Brackets that describe no figure, such as "[figura: veja o quadro]", are a teacher's own words. */
export function readFigure(prompt: string): Asked {
  const match = BRACKETS.exec(prompt);
  const figure = match && figureOf(folded(match[1] ?? ""));
  return figure ? { prompt: prompt.slice(0, match.index).trim(), figure } : { prompt };
}

function figureOf(description: string): Picture | undefined {
  const [[shape, ...terms] = [], ...settings] = description.split(",").map((part) => part.trim().split(" "));
  const fields = settings.map(([name, ...value]) => [idOf(SETTING_NAMES, name), Number(value.join())]);
  const { success, output } = v.safeParse(PICTURE, {
    shape: idOf(SHAPE_NAMES, shape),
    fractions: terms
      .filter((_, index) => index % 2 === 0)
      .map((term) => /^(\d+)\/(\d+)$/.exec(term))
      .map((match) => match && over(Number(match[1]), Number(match[2]))),
    signs: terms.filter((_, index) => index % 2 === 1),
    ...Object.fromEntries(fields),
  });
  return success ? output : undefined;
}

function idOf(names: Readonly<Record<string, string>>, name: string | undefined): string | undefined {
  return Object.entries(names).find(([, known]) => folded(known) === name)?.[0];
}
