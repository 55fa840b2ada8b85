// A run of a course: one of the game's own, one of the player's drafts, or one from a friend's link.
import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { MAX_REPLAY_STEPS } from "@core/snake";
import { COURSES, type Course, MEDALS, medalFor, medalTime } from "@core/snake/course";
import { endingOf } from "../../ending.ts";
import type { Progress } from "../../kept/progress.ts";
import { standingOf } from "../../race/standing.ts";
import type { Mark } from "../../screens/hud.ts";
import type { Choice } from "../../screens/result.ts";
import { figure } from "../../screens/widgets.ts";
import { folded } from "../../shows/folding.ts";
import { racePlan } from "../../shows/plan.ts";
import type { RunHost } from "../../shows/run.ts";
import { OUTFITS } from "../../skins/outfits.ts";
import { pacerName } from "../../words/race-text.ts";
import type { Workshop } from "../context.ts";
import { medalPicture } from "../screens/icons.ts";
import { unlockedSkins } from "../screens/skins.ts";
import { clearOf, proven } from "../stored/clear.ts";
import type { Draft } from "../stored/drafts.ts";
import { MEDAL_SEED } from "../stored/medals.ts";
import { courseEntry, seconds, shippedIndexOf } from "../words/course-text.ts";
import { courseMark } from "./course-hud.ts";
import { shareCourse, watchCourse } from "./sharing.ts";

export class CourseRun implements RunHost {
  readonly #workshop: Workshop;
  readonly #progress: Progress;
  readonly #course: Course;
  /** Its place among the game's own, or -1. */
  readonly #shipped: number;
  readonly #draft?: Draft;
  #news: string[] = [];

  constructor(workshop: Workshop, progress: Progress, course: Course) {
    this.#workshop = workshop;
    this.#progress = progress;
    this.#course = course;
    this.#shipped = progress.state.seed === MEDAL_SEED ? shippedIndexOf(course) : -1;
    this.#draft = this.#shipped < 0 ? workshop.drafts.holding(course) : undefined;
  }

  /** The place in the workshop that it belongs to, if any. */
  get origin(): string | undefined {
    return this.#shipped >= 0 ? "courses" : this.#draft?.id;
  }

  mark(): Mark {
    const { plan, pacer } = this.#progress;
    return { kind: "best", score: 0, pacer, ...courseMark(this.#workshop, this.#course, plan.race) };
  }

  remark(): string | undefined {
    const { words, app } = this.#workshop;
    const { pacer } = this.#progress;
    if (pacer) return words.raceAgainst(pacerName(app.saves.words, pacer.run), seconds(words, pacer.final.timeMs));
    if (this.#shipped >= 0) return words.medalAt(words.medals.gold, seconds(words, medalTime(this.#course, "gold")));
    return this.#draft && words.aboutTrial;
  }

  pauseScreen(resume: () => void, options: () => void): HTMLElement {
    const { words, app } = this.#workshop;
    const common = app.saves.words;
    const exit = this.#exit();
    // A try that is given up for another, or for the editor, is not one to come back to.
    const instead = (next: () => void) => (): void => {
      const kept = app.runs.find(this.#progress.id);
      if (kept) app.runs.remove(kept);
      next();
    };
    return dialog(
      "pause",
      common.paused,
      button("main", resume, common.resume),
      button("", instead(this.#again), words.restart),
      button("", this.#draft ? instead(exit.choose) : exit.choose, exit.label),
      button("", options, common.options),
    );
  }

  offerResult(restage: () => void): void {
    const { menus } = this.#workshop.app.display;
    const open = (): void => menus.open(() => this.#resultScreen(open, restage), this.#exit().choose);
    if (this.#isClear) this.#record();
    open();
  }

  get #isClear(): boolean {
    const { state, plan } = this.#progress;
    return state.status === "won" && state.steps <= MAX_REPLAY_STEPS && (plan.options.startStage ?? 1) === 1;
  }

  readonly #again = (): void => this.#workshop.app.play(this.#progress.plan);

  /** Harmless to repeat, since a result opens again after a reload. */
  #record(): void {
    const { words, drafts, medals, app } = this.#workshop;
    const { plan, turns, state } = this.#progress;
    const clear = clearOf(plan.options, turns);
    if (this.#draft) drafts.recordClear(this.#draft.id, clear);
    if (this.#shipped < 0) return;
    const [best, skins] = [medals.bestOf(this.#course), unlockedSkins(this.#workshop)];
    medals.record(this.#course, clear);
    const gained = unlockedSkins(this.#workshop).filter((id) => !skins.includes(id));
    const language = app.saves.words.tag === "en" ? "en" : "pt";
    this.#news = [
      ...(best && state.timeMs < best.timeMs ? [words.newBest] : []),
      ...gained.map((id) => words.newSkin(OUTFITS[id].names[language])),
    ];
  }

  #exit(): Choice {
    const workshop = this.#workshop;
    const { words, app } = workshop;
    const draft = this.#draft;
    if (draft) return { label: words.edit, choose: (): void => workshop.edit(draft) };
    if (this.#shipped < 0) return { label: app.saves.words.menu, choose: app.openTitle };
    return { label: app.saves.words.courses[0], choose: (): void => workshop.showCourses() };
  }

  #resultScreen(back: () => void, restage: () => void): HTMLElement {
    const { words, app } = this.#workshop;
    const common = app.saves.words;
    const { state, pacer } = this.#progress;
    const hasWon = state.status === "won";
    const standing = pacer && hasWon ? standingOf(state, pacer) : undefined;
    const other = pacer ? pacerName(common, pacer.run) : "";
    const verdicts = { ahead: common.race.won, behind: common.race.lost(other), level: common.endings.draw };
    const ending = endingOf(state);
    const cause = !hasWon ? ending && common.causes[ending] : this.#isClear ? "" : words.onlyPart;
    const [first, ...others] = this.#choices(back, restage);
    const rest = [...others.slice(0, 1), ...folded(app, others.slice(1), back), this.#exit()];
    return dialog(
      `result course-result ${hasWon && standing?.place !== "behind" ? "won" : "lost"}`,
      standing ? verdicts[standing.place] : hasWon ? words.courseCleared : common.endings.lost,
      html(
        "div",
        "summary",
        cause ? html("p", "cause", cause) : "",
        html("p", "course-name", html("bdi", "", courseEntry(words, this.#course, pacer?.run.name)[0])),
        html(
          "div",
          "figures",
          figure(words.time, seconds(words, state.timeMs)),
          hasWon ? "" : figure(common.stageNames.journey, `${state.stage}/${this.#course.stages.length}`),
          pacer ? figure(other, seconds(words, pacer.final.timeMs)) : "",
        ),
        this.#shipped >= 0 && this.#isClear ? this.#medalRow() : "",
        ...this.#news.map((news) => html("p", "honour", news)),
      ),
      html(
        "div",
        "actions",
        button("main", first?.choose, first?.label ?? ""),
        ...rest.map(({ label, isUrged, choose }) => button(isUrged ? "gold" : "", choose, label)),
      ),
    );
  }

  #medalRow(): HTMLElement {
    const { words } = this.#workshop;
    const medal = medalFor(this.#course, this.#progress.state.timeMs);
    const next = MEDALS[MEDALS.indexOf(medal) + 1];
    const aim = next ? words.medalAt(words.medals[next], seconds(words, medalTime(this.#course, next))) : "";
    const text = html("span", "", html("b", "", words.medals[medal]), " ", html("small", "", aim));
    return html("p", "medal-won", medalPicture(medal), text);
  }

  /** What the run leads to comes first. */
  #choices(back: () => void, restage: () => void): Choice[] {
    const workshop = this.#workshop;
    const { words, app, medals } = workshop;
    const common = app.saves.words;
    const { plan, turns, state } = this.#progress;
    const [course, run] = [this.#course, { options: plan.options, turns, isOwn: true }];
    const play = (options: typeof plan.options) => (): void => app.play({ options });
    const when = (holds: unknown, label: string, choose: () => void): Choice[] => (holds ? [{ label, choose }] : []);

    const isRematch = plan.race !== undefined && !plan.race.isOwn && !this.#draft;
    const shareLabel = this.#draft ? words.share : isRematch ? common.race.rematch : common.shareSeed;
    const share = when(this.#isClear, shareLabel, () => shareCourse(workshop, shareLabel, run, back));
    const following = this.#shipped >= 0 && this.#isClear && COURSES[this.#shipped + 1];
    const stored = this.#shipped >= 0 ? medals.bestOf(course) : undefined;
    const best = stored && !plan.race && proven(course, stored.clear);
    const isPartial = state.status === "won" && !this.#isClear;
    const close = (): void => {
      restage();
      back();
    };
    return [
      ...(this.#draft ? share : []),
      ...when(isPartial, words.tryAll, play({ ...plan.options, startStage: 1 })),
      ...when(following, words.next, play({ course: following || course, seed: MEDAL_SEED })),
      { label: common.again, choose: this.#again },
      ...(this.#draft ? [] : share.map((choice) => ({ ...choice, isUrged: isRematch }))),
      ...when(best, common.race.best, () => best && app.play(racePlan({ ...best, isOwn: true }))),
      { label: common.watch, choose: (): void => watchCourse(workshop, run, close) },
      ...when(!this.#draft, words.remix, () => workshop.edit({ course: copyOf(workshop, course), seed: state.seed })),
    ];
  }
}

/** The par was set for the course as it is, and a copy is made to be changed. */
function copyOf({ words }: Workshop, course: Course): Course {
  return { ...course, parMs: null, name: course.name && courseEntry(words, course)[0] };
}
