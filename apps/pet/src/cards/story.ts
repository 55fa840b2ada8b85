import { type Action, ATTRIBUTES, type Attribute, outlook, type State, tablesOf } from "@core/pet";
import { html, svg } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { GAUGE_ICONS } from "../art/icons.ts";
import { dayAt } from "../life/days.ts";
import { fortune } from "../panels/prospects.ts";
import { outlookText } from "../words/outlook.ts";
import type { Voice } from "../words/voice.ts";
import type { CardContext } from "./card-context.ts";
import { exportButton } from "./files.ts";
import { dated, scrolling } from "./rows.ts";

const CHART = { width: 200, height: 44 };

/** His record so far or, once he has died, the story of his life. */
export function story(context: CardContext, state: State): HTMLElement {
  const voice = context.voice();
  const { words, labels, recall } = voice;
  const title =
    state.status === "won" ? labels.story.won : state.cause ? words.causes[state.cause].title : labels.story.record;
  const ahead = outlook(state);
  const ending = state.cause && `${words.causes[state.cause].line} ${labels.story.lived(state.day)}.`;
  const conditions = state.cause ? [] : state.conditions.map((id) => html("span", "", words.conditions[id].title));
  const mod = state.mod ? [html("span", "", `Mod: ${state.mod.title}`)] : [];
  const memories = [
    dated(`${labels.day} 1`, words.ages.baby.line),
    ...state.memories.map((memory) => dated(`${labels.day} ${dayAt(memory.time)}`, recall(memory, words) ?? memory.id)),
  ];
  return dialog(
    `story ${state.status}`,
    title,
    scrolling(
      title,
      html("p", "", ahead ? outlookText(ahead, voice) : (ending ?? "")),
      html("p", "tags", ...conditions, ...mod),
      ...fortune(state, voice),
      tallies(state, voice),
      html("div", "charts", ...ATTRIBUTES.map((name) => chart(state, name, voice))),
      html("ol", "", ...memories),
    ),
    state.cause
      ? html(
          "div",
          "footer",
          html(
            "div",
            "row",
            exportButton(context),
            ...homeButton("plain", labels.home),
            button("plain", context.leave, labels.back),
          ),
          button("plain main", () => context.adoptAnother(), labels.story.again),
        )
      : button("plain main", context.resume, labels.back),
  );
}

function tallies(state: State, { labels }: Voice): HTMLElement {
  const times = (counts: (action: Action) => boolean): number =>
    Object.entries(tablesOf(state).actions).reduce(
      (sum, [id, action]) => sum + (counts(action) ? (state.habits[id]?.times ?? 0) : 0),
      0,
    );
  const figures = [
    [labels.story.meals, times(({ kind, changes }) => kind === "meal" && changes.nutrition !== undefined)],
    [labels.story.drinks, times(({ kind }) => kind === "drink")],
    [labels.story.messes, state.messes],
    [labels.story.beatings, times(({ cause }) => cause === "beating")],
  ] as const;
  return html(
    "div",
    "tallies",
    ...figures.map(([label, count]) => html("p", "", html("small", "", label), " ", html("b", "", String(count)))),
  );
}

/** One attribute over his whole life. Each has a chart to itself, so no colour has to be told from another. */
function chart(state: State, name: Attribute, { words, labels }: Voice): HTMLElement {
  const { min, max } = tablesOf(state).attributes[name];
  const samples = [...state.history, state];
  const levels = samples.map(({ attributes }) => attributes[name]);
  const born = samples[0]?.time ?? 0;
  const [x, y] = [
    (time: number): number => (CHART.width * (time - born)) / Math.max(1, state.time - born),
    (level: number): number => 2 + ((CHART.height - 4) * (max - level)) / (max - min),
  ];
  const line = samples
    .map(({ time, attributes }) => `${x(time).toFixed(1)} ${y(attributes[name]).toFixed(1)}`)
    .join(" ");
  const now = state.attributes[name];
  const description = labels.story.chart(
    words.attributes[name],
    levels[0] ?? now,
    Math.min(...levels),
    Math.max(...levels),
    now,
  );
  return html(
    "div",
    "chart",
    html("p", "", icon(GAUGE_ICONS[name]), words.attributes[name], html("b", "", String(now))),
    svg(
      "svg",
      { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": description },
      svg("path", { class: "area", d: `M0 ${CHART.height} ${line}V${CHART.height}Z` }),
      svg("path", { class: "level", d: `M${line}` }),
    ),
    html("p", "axis", html("small", "", `${labels.day} 1`), html("small", "", `${labels.day} ${state.day}`)),
  );
}
