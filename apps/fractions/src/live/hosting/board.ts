// The teacher's own view of a live lesson. It names who is stuck, so it is not for the projector.
import { html } from "@core/shell/dom";
import { icon } from "../../panels/icon.ts";
import type { Standing, Standings, Trouble } from "./standings.ts";
import { placeOf, remarksOn, troubleOf } from "./words.ts";

/** A longer game shows only its latest marks. */
const MOST_MARKS = 20;

export function tally({ pupils }: Standings): HTMLElement {
  const count = (isCounted: (pupil: Standing) => unknown): number => pupils.filter(isCounted).length;
  const figures = [
    ["joined", `${count(({ stage }) => stage !== "absent")} de ${pupils.length}`, "entraram"],
    ["playing", count(({ stage }) => stage === "playing"), "no meio"],
    ["finished", count(({ stage }) => stage === "finished"), "terminaram"],
  ] as const;
  const items = figures.map(([kind, figure, label]) => html("p", kind, html("b", "", `${figure}`), ` ${label}`));
  return html("div", "live-tally", ...items);
}

/** Undefined while nobody is stuck. */
export function helpList({ pupils }: Standings): HTMLElement | undefined {
  const cards = pupils.flatMap(({ name, trouble }) => (trouble ? [helpCard(name, trouble)] : []));
  if (cards.length === 0) return undefined;
  return html(
    "section",
    "column",
    html("h3", "", `Precisam de ajuda (${cards.length})`),
    html("ul", "stuck", ...cards),
  );
}

function helpCard(name: string, trouble: Trouble): HTMLElement {
  const details = [];
  if ("question" in trouble) {
    const { question, chosen, misconception } = trouble.question;
    details.push(html("small", "", `${question.prompt} Respondeu ${chosen[0]}.`));
    if (misconception) details.push(html("small", "cause", misconception.text));
  }
  return html("li", "", html("p", "", html("b", "", name), " ", troubleOf(trouble)), ...details);
}

export function pupilList(standings: Standings): HTMLElement {
  const tiles = standings.pupils.map((pupil) => pupilTile(pupil, standings));
  return tiles.length > 0 ? html("ul", "live-pupils", ...tiles) : html("p", "note nobody", "Quem entrar aparece aqui.");
}

function pupilTile(pupil: Standing, standings: Standings): HTMLElement {
  const { name, stage, trouble, marks } = pupil;
  const sign = trouble ? html("span", "flag", "!") : stage === "finished" && html("span", "flag", icon("right"));
  if (sign) sign.setAttribute("aria-hidden", "true");
  const toCome = standings.hasLevels ? 0 : Math.min(MOST_MARKS, standings.steps) - marks.length;
  const strip = html(
    "span",
    "marks",
    ...marks.slice(-MOST_MARKS).map((isRight) => html("i", isRight ? "hit" : "miss")),
    ...Array.from({ length: toCome }, () => html("i", "")),
  );
  strip.setAttribute("role", "img");
  strip.setAttribute("aria-label", `${marks.filter(Boolean).length} de ${marks.length} certas de primeira`);
  return html(
    "li",
    `${stage}${trouble ? " in-trouble" : ""}`,
    html(
      "div",
      "",
      html("b", "", name),
      html("small", "", placeOf(pupil, standings)),
      ...remarksOn(pupil).map((remark) => html("small", "remark", remark)),
    ),
    sign || "",
    stage === "absent" ? "" : strip,
  );
}
