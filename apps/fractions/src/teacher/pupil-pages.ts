// A sheet of paper for each pupil, which names no other child, so that it can go home.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { heading, link, sheet } from "../classroom/widgets.ts";
import { standingIn } from "../gradebook/answers.ts";
import { type Comparison, comparisonsOf } from "../gradebook/change.ts";
import { type Evidence, evidenceIn, grouped, percentOf, tallyOf } from "../gradebook/evidence.ts";
import type { Pupil, SchoolClass } from "../gradebook/gradebook.ts";
import { type Column, gridOf, RECENT_ANSWERS, type Row } from "../gradebook/grid.ts";
import { difficultiesOf } from "../gradebook/groups.ts";
import { isFreePlay } from "../gradebook/library.ts";
import { STANDINGS } from "../gradebook/sheets.ts";
import { secondsNow } from "../gradebook/store.ts";
import { titleOf } from "../lessons/lesson.ts";
import { section } from "./cards.ts";
import { charts } from "./chart.ts";
import { addressOf, type Page } from "./page.ts";
import { share, sideBySide } from "./tables.ts";
import { bandOf, day, outOf } from "./words.ts";

/** With these, a page holds every skill. A long list of skills leaves room for half as many charts. */
const LESSONS_SHOWN = 6;
const CHARTS_SHOWN = 6;

export function pupilPages(schoolClass: SchoolClass, pupils: readonly Pupil[]): Page {
  const evidence = evidenceIn(schoolClass, schoolClass.lessons);
  const { columns, rows } = gridOf(pupils, evidence, RECENT_ANSWERS);
  const games = grouped(evidence, ({ pupil }) => pupil);
  const [comparison] = comparisonsOf(schoolClass).slice(-1);
  const pages = rows.map((row) => {
    const own = games.get(row.pupil.id) ?? [];
    const figures = charts(columns, own).slice(0, columns.length > CHARTS_SHOWN ? CHARTS_SHOWN / 2 : CHARTS_SHOWN);
    return html(
      "article",
      "pupil-page",
      heading(row.pupil.name),
      html("p", "note", `Frações · ${schoolClass.name} · ${day(secondsNow())}`),
      skills(columns, row, comparison),
      ...difficulties(row),
      ...(figures.length > 0 ? [section("Aula a aula", html("div", "charts", ...figures))] : []),
      lessons(schoolClass, row.pupil, own),
    );
  });
  const printing = button("main", () => print(), rows.length === 1 ? "Imprimir" : `Imprimir as ${rows.length} fichas`);
  return {
    content: sheet(pages, [link("plain", addressOf(schoolClass.id, "resultados"), "Voltar à tabela"), printing]),
  };
}

function skills(columns: readonly Column[], { pupil, cells }: Row, comparison: Comparison | undefined): HTMLElement {
  const pairs = comparison?.rows.find((row) => row.pupil.id === pupil.id)?.cells ?? [];
  const lines = columns.flatMap(({ skill, name }, index) => {
    const tally = cells[index];
    if (!tally?.asked) return [];
    const band = bandOf(tally);
    const meter = html("span", "meter");
    meter.style.setProperty("--share", `${percentOf(tally) ?? 0}%`);
    const pair = pairs[comparison?.columns.findIndex((column) => column.skill === skill) ?? -1];
    const change = pair?.every(({ asked }) => asked > 0)
      ? [html("span", "note", "Diagnóstico:"), sideBySide(pair)]
      : [];
    const standing = band ? [meter, html("span", "note", `${band.name} (${outOf(tally)})`)] : [];
    return [line(name, share(tally), html("span", "beside", ...standing), html("span", "beside", ...change))];
  });
  const what = `Acertos na primeira tentativa, nas últimas ${RECENT_ANSWERS} respostas de cada habilidade.`;
  return section(
    "Habilidades",
    html("p", "note", lines.length > 0 ? what : "Ainda não há respostas."),
    html("div", "lines", ...lines),
  );
}

function difficulties(row: Row): HTMLElement[] {
  const items = difficultiesOf(row).map(({ misconception, times, chances }) =>
    html("li", "", `${misconception.text} (${times} vezes em ${chances})`),
  );
  return items.length > 0 ? [section("Dificuldades prováveis", html("ul", "", ...items))] : [];
}

function lessons(schoolClass: SchoolClass, pupil: Pupil, own: readonly Evidence[]): HTMLElement {
  const games = grouped(own, ({ lesson }) => lesson);
  // A lesson that nobody has played may not have been given yet.
  const given = schoolClass.lessons.filter(
    (lesson) =>
      games.has(lesson) ||
      (lesson.results.length > 0 && !isFreePlay(lesson) && (lesson.pupils?.includes(pupil.id) ?? true)),
  );
  const lines = given.slice(0, LESSONS_SHOWN).map((lesson) => {
    const played = games.get(lesson) ?? [];
    const standing = standingIn(
      lesson,
      lesson.results.filter(([id]) => id === pupil.id),
    );
    const when = played[0] ? ` em ${day(played[0].startedAt)}` : "";
    return line(
      titleOf(lesson.plan),
      share(tallyOf(played.flatMap(({ outcomes }) => outcomes))),
      html("span", "note", STANDINGS[standing] + when),
    );
  });
  return section(`Aulas: fez ${games.size} de ${given.length}`, html("div", "lines", ...lines));
}

function line(name: string, ...rest: Node[]): HTMLElement {
  return html("div", "", html("span", "what", name), ...rest);
}
