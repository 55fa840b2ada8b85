import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { COURSES, type Course, medalFor } from "@core/snake/course";
import type { Workshop } from "../context.ts";
import { MEDAL_SEED } from "../stored/medals.ts";
import { courseEntry, seconds } from "../words/course-text.ts";
import { medalPicture } from "./icons.ts";
import { thumbnail } from "./thumbnail.ts";

const pictures = new Map<Course, HTMLCanvasElement>();

/** The game's own courses, from gentle to fiendish. None is locked. */
export function coursesScreen(workshop: Workshop, showSkins: () => void): HTMLElement {
  const { words, medals, app } = workshop;
  const common = app.saves.words;
  return dialog(
    "courses",
    common.courses[0],
    html("p", "hint", words.medalCount(medals.count("bronze"), COURSES.length)),
    html("div", "scroll gallery", ...COURSES.map((course, index) => tile(workshop, course, index))),
    html(
      "div",
      "buttons",
      button("", showSkins, common.skins[0]),
      button("", () => workshop.showDrafts(), common.workshop[0]),
      button("", app.openTitle, common.back),
    ),
  );
}

function tile({ words, medals, app }: Workshop, course: Course, index: number): HTMLElement {
  const best = medals.bestOf(course);
  const medal = best && medalFor(course, best.timeMs);
  const [name, about] = courseEntry(words, course);
  const picture = pictures.get(course) ?? thumbnail(course, course.stages.length - 1);
  pictures.set(course, picture);
  const element = button(
    medal ? "" : "unplayed",
    () => app.play({ options: { course, seed: MEDAL_SEED } }),
    html("span", "picture-frame", picture, html("b", "number", String(index + 1)), medal ? medalPicture(medal) : ""),
    " ",
    html("b", "", name),
    " ",
    html("span", "visually-hidden", medal ? words.medals[medal] : words.notCleared),
    " ",
    html("small", "", best ? seconds(words, best.timeMs) : ""),
  );
  return Object.assign(element, { title: about });
}
