import { html } from "@core/shell/dom";
import { prefersCalm } from "@core/shell/motion";
import type { Cell, JourneyState } from "@core/snake";
import { type Action, isDirection } from "../../input.ts";
import { noteOnScreen } from "../../notices.ts";
import type { Show } from "../../shows/show.ts";
import type { Workshop } from "../context.ts";
import { turned } from "../editing/knobs.ts";
import { isSame, type Refusal, type Session, type Snapshot } from "../editing/session.ts";
import type { Sheet } from "../editing/sheets.ts";
import { TOOLS, type Tool, thingOfTool } from "../editing/strokes.ts";
import { cellsOf } from "../editing/things.ts";
import { shareCourse, watchCourse } from "../playing/sharing.ts";
import type { ProvenRun } from "../stored/clear.ts";
import { standingClear } from "../stored/drafts.ts";
import { Checks } from "./checks.ts";
import { describeCell } from "./describe-cell.ts";
import { type EditorActions, showClearFirst, showCourse, showJourney, showStages } from "./dialogs.ts";
import { Inspector } from "./inspector.ts";
import { type Command, hearKey } from "./keys.ts";
import type { OpenDraft } from "./open-draft.ts";
import { Overlay } from "./overlay.ts";
import { Panels, type Press } from "./panels.ts";
import { Pen } from "./pen.ts";
import { atStep, CLOCK_STEPS, previewOf } from "./preview.ts";
import { verdictOf } from "./verdict.ts";

const REFUSAL_MS = 2500;

/** A draft on the board, with its hazards keeping time. Every change that is kept is stored at once. */
export class Editor implements Show {
  state: JourneyState;
  readonly #workshop: Workshop;
  readonly #open: OpenDraft;
  readonly #session: Session;
  readonly #overlay: Overlay;
  readonly #pen: Pen;
  readonly #panels: Panels;
  readonly #inspector: Inspector;
  readonly #checks = new Checks(() => this.#showPanels());
  readonly #listening = new AbortController();
  #isStopped = prefersCalm();
  #isCleared = false;
  #refusal?: Refusal;
  #refusalMs = 0;
  /** A drag may report many moves in a frame, and all is drawn again just once. */
  #isStale = false;

  constructor(workshop: Workshop, open: OpenDraft) {
    const { app, words } = workshop;
    const { session } = open;
    this.#workshop = workshop;
    this.#open = open;
    this.#session = session;
    this.state = previewOf(session.now, []);
    this.#overlay = new Overlay(words.board);
    this.#pen = new Pen(this.#overlay.element, {
      draw: (cells, isErasing): void =>
        this.#note(
          session.proposeStroke({ cells, tool: isErasing ? "erase" : open.tool, isMirrored: open.isMirrored }),
        ),
      finish: (): void => this.#keep(),
      abandon: (): void => {
        session.cancel();
        this.#note(undefined);
      },
      point: (cell, byKey): void => this.#point(cell, byKey),
    });
    this.#panels = new Panels(words, app.saves.words.back, this.#run, (tool) => this.#choose(tool));
    this.#inspector = new Inspector(words, session, {
      propose: (sheet): void => this.#note(session.proposeSheet(sheet)),
      keep: (): void => this.#keep(),
      seek: (step): void => this.#seek(step),
    });

    const [heading = "", bar = "", toolbox = "", ...rest] = this.#panels.elements;
    app.display.open("editor", this.state);
    app.display.setDeck(
      html("div", "editor", heading, bar, toolbox, this.#overlay.element, this.#inspector.element, ...rest),
    );
    this.#listen();
    this.#refresh();
    this.#panels.reveal(open.tool);
    this.#overlay.element.focus();
  }

  get isOpen(): boolean {
    return !this.#listening.signal.aborted;
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return this.#isStopped;
  }

  step(): void {
    const { step } = this.state.room;
    this.state = atStep(this.state, (step + 1) % (CLOCK_STEPS + 1));
    this.#workshop.app.display.scene[step === CLOCK_STEPS ? "cutTo" : "stepTo"](this.state);
    this.#inspector.showClock(this.state.room.step, this.state.stepMs);
  }

  pass(elapsedMs: number): void {
    this.#refusalMs -= elapsedMs;
    if (this.#refusal && this.#refusalMs <= 0) this.#note(undefined);
    if (this.#isStale) this.#refresh();
    if (!this.#pen.isDown) this.#checks.pass(elapsedMs);
  }

  /** Keys that the editor has not taken, and gamepads. */
  act(action: Action): void {
    if (isDirection(action)) this.#pen.step(action, false);
    else if (action === "confirm") this.#pen.tap(false);
    else if (action === "pause") this.#run("clock");
    else if (this.#session.picked) this.#choose(this.#open.tool, false);
    else this.#run("back");
  }

  leave(): void {
    this.#pen.lift();
    this.#keep();
  }

  close(): void {
    this.#listening.abort();
    this.#checks.close();
  }

  /** A change from another tab is one more step of the history, so that neither tab's work is lost. */
  hearOtherTab(): void {
    const { app, words, drafts } = this.#workshop;
    const { course, seed } = drafts.find(this.#open.id) ?? this.#session.now;
    this.#isStale = true;
    if (this.#session.isMidChange || isSame(course, this.#session.now.course)) return;
    this.#session.propose({ course, seed });
    this.#session.keep();
    app.display.menus.close();
    noteOnScreen(words.changedElsewhere);
  }

  /** Opens the card that starts a stage from one of the Journey's. */
  offerJourney(): void {
    showJourney(this.#actions);
  }

  get #actions(): EditorActions {
    const { app } = this.#workshop;
    return {
      workshop: this.#workshop,
      session: this.#session,
      change: (change): void => {
        this.#note(this.#session.propose(change));
        this.#keep();
      },
      propose: (change): void => this.#note(this.#session.propose(change)),
      openStage: (index): void => this.#openStage(index),
      tryFrom: (index): void => {
        const { course, seed } = this.#store();
        app.play({ options: { course, seed, startStage: index + 1 } });
      },
      close: (): void => {
        this.#keep();
        app.display.menus.close();
        this.#overlay.element.focus();
      },
    };
  }

  readonly #run = (what: Press | Command): void => {
    const [session, open, actions] = [this.#session, this.#open, this.#actions];
    const toolAway = (by: number): Tool => TOOLS.at((TOOLS.indexOf(open.tool) + by) % TOOLS.length) ?? open.tool;
    const travel = (way: "undo" | "redo"): void => {
      if (!(way === "undo" ? session.canUndo : session.canRedo)) return;
      session[way]();
      this.#store();
    };
    const commands: Record<Press | Command, () => unknown> = {
      back: (): void => this.#workshop.showDrafts(),
      stages: (): void => showStages(actions),
      course: (): void => showCourse(actions),
      try: (): void => actions.tryFrom(session.now.index),
      share: (): void => this.#share(),
      watch: (): void => this.#watch(),
      undo: (): void => travel("undo"),
      redo: (): void => travel("redo"),
      turn: (): void => this.#change(session.picked && turned(session.sheet, session.picked)),
      mirror: (): unknown => Object.assign(open, { isMirrored: !open.isMirrored }),
      clock: (): void => this.#seek(this.state.room.step, !this.#isStopped),
      previousTool: (): void => this.#choose(toolAway(-1)),
      nextTool: (): void => this.#choose(toolAway(1)),
      previousStage: (): void => this.#openStage(session.now.index - 1),
      nextStage: (): void => this.#openStage(session.now.index + 1),
    };
    this.leave();
    commands[what]();
  };

  #listen(): void {
    const { menus } = this.#workshop.app.display;
    const options = { capture: true, signal: this.#listening.signal };
    const keys = { pen: this.#pen, board: this.#overlay.element, run: this.#run };
    addEventListener("keydown", (event) => menus.isOpen || hearKey(event, keys), options);
    addEventListener("keyup", ({ key }) => key === "Shift" && this.#pen.lift(), options);
  }

  #choose(tool: Tool, picksItsThing = true): void {
    this.#open.tool = tool;
    this.#session.pick(picksItsThing ? thingOfTool(tool) : undefined);
    this.#panels.reveal(tool);
    this.#workshop.app.display.announce(this.#workshop.words.tools[tool].join(". "));
    this.#note(undefined);
  }

  #openStage(index: number): void {
    if (index >= 0 && index < this.#session.now.course.stages.length) this.#session.openStage(index);
    this.#note(undefined);
  }

  #change(sheet: Sheet | undefined): void {
    if (sheet) this.#note(this.#session.proposeSheet(sheet));
    this.#keep();
  }

  #keep(): void {
    this.#isStale = true;
    if (!this.#session.keep()) return;
    this.#store();
    this.#workshop.app.display.feedback.play("tick");
  }

  #store(): Snapshot {
    const { now } = this.#session;
    this.#session.keep();
    this.#workshop.drafts.put({ id: this.#open.id, ...now });
    return now;
  }

  #note(refusal: Refusal | undefined): void {
    this.#refusal = refusal;
    this.#refusalMs = REFUSAL_MS;
    this.#isStale = true;
  }

  #seek(step: number, isStopped = true): void {
    this.#isStopped = isStopped;
    this.state = atStep(this.state, step);
    this.#isStale = true;
  }

  #point(cell: Cell, byKey: boolean): void {
    this.#overlay.showCursor(cell);
    const { words, app } = this.#workshop;
    if (byKey) app.display.announce(describeCell(words, this.#session.sheet, cell));
  }

  #share(): void {
    const run = this.#standingClear();
    if (run) shareCourse(this.#workshop, this.#workshop.words.share, run, this.#actions.close);
    else showClearFirst(this.#actions);
  }

  #watch(): void {
    const workshop = this.#workshop;
    const { way } = this.#checks;
    if (!way) return;
    const { course, seed, index } = this.#store();
    const run = { options: { course, seed, startStage: index + 1 }, turns: way.turns, name: workshop.words.solver };
    watchCourse(workshop, run, () => workshop.edit({ id: this.#open.id, course, seed }));
  }

  #refresh(): void {
    const { now, picked, sheet } = this.#session;
    const { tool, isMirrored } = this.#open;
    this.#isStale = false;
    this.#checks.follow(now);
    if (!this.#pen.isDown) this.#isCleared = this.#standingClear() !== undefined;
    const shown = [picked?.kind, this.#isStopped ? ("lava" as const) : undefined];
    this.state = atStep(previewOf(now, shown), this.state.room.step);
    this.#workshop.app.display.cutTo(this.state);
    this.#overlay.showFalls(tool === "apples" && sheet.randomApples > 0 ? this.state.board.itemCells : []);
    this.#overlay.showEntry(now.index > 0 ? this.state.board.entry : []);
    this.#overlay.showAxis(isMirrored);
    this.#overlay.showPicked((picked && cellsOf(sheet, picked)) ?? []);
    this.#inspector.show(tool, this.state.stepMs);
    this.#inspector.showClock(this.state.room.step, this.state.stepMs);
    this.#showPanels();
  }

  #showPanels(): void {
    const { surveys, search } = this.#checks;
    const { index } = this.#session.now;
    const verdict = verdictOf(this.#workshop.words, { surveys, index, search, refusal: this.#refusal });
    this.#overlay.showChecks(surveys[index], this.#checks.way?.cells ?? []);
    this.#panels.show({ ...this.#open, isStopped: this.#isStopped, isCleared: this.#isCleared, verdict });
  }

  #standingClear(): ProvenRun | undefined {
    const draft = this.#workshop.drafts.find(this.#open.id);
    return draft && standingClear(draft);
  }
}
