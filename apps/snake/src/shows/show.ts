import type { Display } from "../display.ts";
import type { Action } from "../input.ts";
import type { KeptRuns } from "../kept/kept-runs.ts";
import type { Progress, RunPlan } from "../kept/progress.ts";
import type { Pacer, RecordedRun } from "../race/pacer.ts";
import type { Ranking } from "../ranking/ranking.ts";
import type { Saves } from "../saves.ts";
import type { Mark } from "../screens/hud.ts";

/** What is on: the title's duel, a run being played, or one being watched. The loop drives whichever is current. */
export interface Show {
  readonly state: object;
  stepMs(): number;
  isPaused(): boolean;
  step(dueAt: number): void;
  /** Called every frame, paused or not. */
  pass?(elapsedMs: number): void;
  /** A press that no open menu has taken. */
  act?(action: Action): void;
  /** For a show that listens to each device for itself. It gets no `act`, and works any open menu too. */
  hear?(press: never): void;
  /** For a show with a canvas of its own. */
  paint?(progress: number, elapsedMs: number): void;
  /** The player has turned to something else, or another show is taking over. */
  leave?(): void;
  /** Another show has taken over, and this one will not be back. */
  close?(): void;
  /** Another tab has changed what is stored. */
  hearOtherTab?(): void;
}

export interface Recording extends RecordedRun {
  /** The run that it raced, which is shown beside it. */
  readonly pacer?: Pacer;
  /** To offer instead of the usual ones. */
  readonly speeds?: readonly number[];
  /** What its panels show in place of the usual. */
  readonly mark?: Partial<Mark>;
}

/** A run of a course, a course's link from its hash on, a draft's id, or "courses", "drafts", "editor" or "skins". */
export type WorkshopPlace = Progress | string;

/** What a show can use, and where it can lead. */
export interface App {
  readonly saves: Saves;
  readonly runs: KeptRuns;
  readonly display: Display;
  readonly ranking: Ranking | undefined;
  /** Makes a step fall due now. */
  stepNow(): void;
  openTitle(): void;
  play(plan: RunPlan): void;
  /** Opens a kept run as it now is. */
  reopen(id: string): void;
  /** `close` is where leaving the replay goes. */
  watch(recording: Recording, close: () => void): void;
  /** Opens the lobby, or a match's link from its hash on. */
  openMatches(hash?: string): void;
  isShowing(show: Show): boolean;
  openWorkshop(place: WorkshopPlace): void;
  /** Brings a show back as it was. */
  resume(show: Show): void;
}
