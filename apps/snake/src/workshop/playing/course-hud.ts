import { html, setText } from "@core/shell/dom";
import { advance, createGame, type State } from "@core/snake";
import type { Course } from "@core/snake/course";
import { medalFor, medalTime } from "@core/snake/course";
import type { RecordedRun } from "../../race/pacer.ts";
import type { Mark } from "../../screens/hud.ts";
import { figure } from "../../screens/widgets.ts";
import { pacerName } from "../../words/race-text.ts";
import type { Workshop } from "../context.ts";
import { courseEntry, seconds, shippedIndexOf } from "../words/course-text.ts";

/** More than the apples of any stage. */
const CHECKPOINTS_PER_STAGE = 100;

/** A course is a matter of time, so its panel has a clock where a score would be, and beside it the time to beat. */
export function courseMark(workshop: Workshop, course: Course, race?: RecordedRun): Pick<Mark, "scores" | "titleOf"> {
  const { words } = workshop;
  const [name, tip] = courseEntry(words, course, race?.name);
  const clock = html("span", "course-clock");
  const beside = race ? splits(workshop, race) : shippedIndexOf(course) >= 0 ? target(workshop, course) : undefined;
  return {
    titleOf: ({ stage }): { heading: string; name: string; tip: string } => ({
      heading: words.stageOf(stage, course.stages.length),
      name,
      tip,
    }),
    scores: {
      elements: [figure(words.time, clock), ...(beside?.elements ?? [])],
      show(state: State): void {
        setText(clock, seconds(words, state.timeMs));
        beside?.show(state);
      },
    },
  };
}

/** The best medal that can still be had. */
function target({ words }: Workshop, course: Course): Mark["scores"] {
  const [label, time] = [html("small", ""), html("b", "")];
  return {
    elements: [html("p", "figure", label, time)],
    show({ timeMs }: State): void {
      const medal = medalFor(course, timeMs);
      setText(label, words.medals[medal]);
      setText(time, medal === "bronze" ? "✓" : seconds(words, medalTime(course, medal)));
    },
  };
}

/** As in a ski race: at each apple and portal, how much sooner or later the player got there. */
function splits({ words, app }: Workshop, run: RecordedRun): Mark["scores"] {
  const checkpointOf = ({ stage, snake, status }: State): number =>
    (status === "won" ? stage + 1 : stage) * CHECKPOINTS_PER_STAGE + (status === "won" ? 0 : snake.apples);
  const other = createGame(run.options);
  let latest = checkpointOf(other);
  const times = new Map([[latest, 0]]);
  for (const turn of run.turns) {
    advance(other, { turn });
    if (!times.has(checkpointOf(other))) times.set(checkpointOf(other), other.timeMs);
  }
  const { race } = app.saves.words;
  const lead = html("b", "");
  const name = html("small", "", html("bdi", "", pacerName(app.saves.words, run)));
  const theirs = html("p", "figure pacer course-pacer", name, html("b", "", seconds(words, other.timeMs)));
  return {
    elements: [theirs, html("p", "lead", lead)],
    show(state: State): void {
      const time = times.get(checkpointOf(state));
      // A state that has jumped, as a reopened run's has, did not get there at this moment.
      const isFresh = state.events.some(({ type }) => type === "ate" || type === "stage-reached" || type === "ended");
      if (checkpointOf(state) === latest || time === undefined || !isFresh) return;
      latest = checkpointOf(state);
      const place = time > state.timeMs ? "ahead" : time < state.timeMs ? "behind" : "level";
      lead.className = place;
      lead.textContent = place === "level" ? race.places.level : seconds(words, Math.abs(time - state.timeMs));
    },
  };
}
