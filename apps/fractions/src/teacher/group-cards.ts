import { CURRICULUM } from "@core/fractions";
import { html } from "@core/shell/dom";
import { randomSeed } from "@core/shell/seed";
import { button } from "@core/shell/widgets";
import { link } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import type { Grid } from "../gradebook/grid.ts";
import { followUpFor, type Group, groupsOf } from "../gradebook/groups.ts";
import { addLesson } from "./adding.ts";
import { type Frame, lessonAddress, pupilAddress } from "./page.ts";

export function groupCards(frame: Frame, schoolClass: SchoolClass, grid: Grid): HTMLElement[] {
  const groups = groupsOf(grid);
  const how =
    "Entra em um grupo quem repete o mesmo tipo de erro mais vezes do que o chute explicaria. É uma pista, para você conferir.";
  if (groups.length === 0) return [html("p", "note", `Nenhum erro se repetiu até agora. ${how}`)];
  return [
    html("p", "note", how),
    html("div", "groups", ...groups.map((group) => groupCard(frame, schoolClass, group))),
  ];
}

function groupCard(frame: Frame, schoolClass: SchoolClass, group: Group): HTMLElement {
  const { misconception, skills, members } = group;
  const names = members.map(({ pupil, times, chances }) =>
    link("chip", pupilAddress(schoolClass, pupil), pupil.name, html("small", "", `${times} de ${chances}`)),
  );
  return html(
    "div",
    "group",
    html("b", "", misconception.text),
    html("small", "", [counted(members.length, "aluno"), ...skills.map((skill) => CURRICULUM[skill].name)].join(" · ")),
    html("div", "chips", ...names),
    ...followUpButton(frame, schoolClass, group),
  );
}

/** One that she has made and nobody has played yet is opened again, and not made twice. */
function followUpButton(frame: Frame, schoolClass: SchoolClass, group: Group): HTMLElement[] {
  const ids = group.members.map(({ pupil }) => pupil.id);
  const waiting = schoolClass.lessons.find(
    ({ plan, pupils, results }) =>
      "recipe" in plan &&
      plan.recipe.kind === "follow-up" &&
      plan.recipe.misconception === group.misconception.id &&
      String(pupils) === String(ids) &&
      results.length === 0,
  );
  if (waiting)
    return [link("plain on-screen", lessonAddress(schoolClass, waiting, "enviar"), "Abrir a aula de reforço")];
  const plan = followUpFor(group, schoolClass.year, randomSeed());
  return plan
    ? [button("plain on-screen", () => addLesson(frame, schoolClass, plan, ids), "Criar aula de reforço")]
    : [];
}
