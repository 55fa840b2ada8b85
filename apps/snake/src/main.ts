import { ignoreDoublePresses } from "@core/shell/double-press";
import { onGoingAway, onLeave, onRotate } from "@core/shell/focus";
import { runLoop } from "@core/shell/loop";
import { keepOffline } from "@core/shell/offline";
import { exposeState } from "@core/shell/probe";
import { randomSeed } from "@core/shell/seed";
import { createGame } from "@core/snake";
import { Display } from "./display.ts";
import { type Action, bindInput } from "./input.ts";
import { KeptRuns } from "./kept/kept-runs.ts";
import { Progress } from "./kept/progress.ts";
import { readLink } from "./links.ts";
import { noteOnScreen } from "./notices.ts";
import { onDemand } from "./on-demand.ts";
import { Ranking } from "./ranking/ranking.ts";
import { Saves } from "./saves.ts";
import { readShortcut } from "./shortcuts.ts";
import { racePlan } from "./shows/plan.ts";
import { Playback } from "./shows/playback.ts";
import { Run } from "./shows/run.ts";
import type { App, Show, WorkshopPlace } from "./shows/show.ts";
import { Title } from "./shows/title.ts";

ignoreDoublePresses();

// Captions are painted once, so the typeface comes first. Should it fail, a system one will do.
await Promise.allSettled([document.fonts.load("16px Fredoka")]);

const saves = new Saves();
const runs = new KeptRuns(saves.report);
const display = new Display(saves, createGame({ mode: "versus" }));
let show: Show;

const app: App = {
  saves,
  runs,
  display,
  ranking: Ranking.ofPage(saves, runs),
  stepNow: (): void => loop.stepNow(),
  openTitle(): void {
    // Otherwise a reload would open the link again.
    history.replaceState(null, "", location.pathname);
    app.resume(new Title(app));
  },
  play: (plan): void => openRun(new Progress(saves, runs, plan)),
  reopen(id: string): void {
    const kept = runs.find(id);
    if (kept) openRun(Progress.reopen(saves, runs, kept));
    else app.openTitle();
  },
  watch: (recording, close): void => app.resume(new Playback(app, recording, close)),
  openMatches: (hash = ""): unknown =>
    onDemand(saves, import("./match/open.ts"), (part) => part.openMatches(app, hash)),
  isShowing: (other): boolean => other === show,
  openWorkshop: (place): unknown =>
    onDemand(saves, import("./workshop/workshop.ts"), (part) => part.openWorkshop(app, place)),
  resume(next: Show): void {
    show?.close?.();
    show = next;
  },
};

function openRun(progress: Progress): void {
  // A reload, Back and Forward return to this entry of the tab's history, and so to the run.
  history.replaceState({ run: progress.id }, "");
  if (progress.state.course) loadWorkshop(progress);
  else app.resume(new Run(app, progress));
}

/** A page that has only just opened shows the title until the workshop has come. */
function loadWorkshop(place: WorkshopPlace): void {
  show ??= new Title(app);
  app.openWorkshop(place);
}

/** The skin is kept by name, and whatever paints it is not in the first load. */
function wearSkin(): void {
  if (saves.skin)
    import("./skins/outfits.ts").then(
      (part) => part.dress(display.scene, saves.skin),
      () => {},
    );
}

/** A page that has only just opened shows the title until they have come. */
function loadMatches(): void {
  show ??= new Title(app);
  app.openMatches(location.hash);
}

function openAddress(): void {
  const kept = runs.find(history.state?.run);
  const link = readLink(location.hash);
  const shortcut = readShortcut(location);
  if (kept) app.reopen(kept.id);
  else if (link?.kind === "match" || (!link && history.state?.match !== undefined)) loadMatches();
  else if (link?.kind === "course") loadWorkshop(location.hash);
  else if (!link && history.state?.workshop) loadWorkshop(history.state.workshop);
  else if (link?.kind === "run") app.watch(link, app.openTitle);
  else if (link?.kind === "race") app.play(racePlan(link));
  else if (link?.kind === "challenge") app.play({ options: link.options, toBeat: link.score });
  else if (!link && shortcut) {
    const { startStage, seed = randomSeed(), auto } = shortcut;
    app.play({ options: { difficulty: saves.settings.difficulty, startStage, seed }, auto });
  } else {
    app.openTitle();
    if (link) noteOnScreen(link.kind === "newer" ? saves.words.newerLink : saves.words.brokenLink);
  }
}

function act(action: Action): void {
  if (action === "mute") {
    saves.change({ sound: !saves.settings.sound });
    display.showSound();
  } else if (show.hear) return;
  else if (display.menus.isOpen) display.menus.act(action);
  else show.act?.(action);
}

const pollGamepads = bindInput(act, (action) => {
  if (show instanceof Run && saves.settings.steering === "swipe") act(action);
});
const loop = runLoop({
  stepMs: () => show.stepMs(),
  isPaused: () => show.isPaused(),
  step: (dueAt) => show.step(dueAt),
  paint(progress: number, elapsedMs: number): void {
    pollGamepads();
    show.pass?.(elapsedMs);
    display.menus.pass(elapsedMs);
    // Only between runs, which should have the machine to themselves.
    if (display.menus.isOpen) app.ranking?.pass(elapsedMs);
    if (show.paint) show.paint(progress, elapsedMs);
    else display.scene.paint(progress, elapsedMs);
  },
});

openAddress();
wearSkin();
saves.watch(wearSkin);
exposeState(() => show.state);
keepOffline(() => document.querySelector(".title") !== null);
for (const onInterruption of [onLeave, onGoingAway, onRotate]) onInterruption(() => show.leave?.());
for (const stored of [saves, runs]) stored.watch(() => show.hearOtherTab?.());
addEventListener("popstate", () => {
  show.leave?.();
  openAddress();
});
