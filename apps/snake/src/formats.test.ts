import { describeFormats } from "@core/shell/store-contract";
import { createGame } from "@core/snake";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect } from "vitest";
import { streakOf } from "./daily.ts";
import { RUNS } from "./kept/format.ts";
import { KeptRuns } from "./kept/kept-runs.ts";
import { Progress } from "./kept/progress.ts";
import { MATCHES, SETUP } from "./match/model/kept.ts";
import { Progress as MatchProgress } from "./match/model/progress.ts";
import { Tape } from "./match/model/tape.ts";
import { UPLOADS } from "./ranking/outbox.ts";
import { DAYS, RECORDS, Saves, SETTINGS, SKIN } from "./saves.ts";
import { keepingText, startRemark } from "./shows/run-remarks.ts";
import { en } from "./words/en.ts";
import { gameName, moment } from "./words/run-text.ts";
import { DRAFTS, standingClear } from "./workshop/stored/drafts.ts";
import { BEST_TIMES } from "./workshop/stored/medals.ts";

function listAndPlayOn(runs) {
  for (const kept of runs) {
    const progress = Progress.reopen(new Saves(), new KeptRuns(() => {}), kept);
    expect(gameName(en, kept) + moment(en, kept.savedAt) + keepingText(en, progress)).not.toMatch(/undefined|Invalid/);
    expect(startRemark(en, progress, false) ?? "").not.toMatch(/undefined|NaN/);
    progress.step(progress.queue.take(progress.state.snake));
  }
}

function reopenMatches(matches) {
  for (const kept of matches) {
    const { state, seats, series } = MatchProgress.reopen(undefined, kept);
    expect([seats.length, series.length, moment(en, kept.savedAt)]).toEqual([
      state.snakes.length,
      seats.length,
      expect.any(String),
    ]);
  }
}

describeFormats("snake", [
  { format: SETTINGS, use: ({ difficulty }) => createGame({ mode: "classic", difficulty }) },
  { format: RECORDS },
  { format: DAYS, use: (days) => expect(streakOf(days, "2026-12-29")).toBeLessThanOrEqual(days.length) },
  { format: RUNS, use: listAndPlayOn },
  { format: SETUP, samples: samplesOf("snake-match", "lobby"), use: ({ names, ...settings }) => new Tape(settings) },
  { format: MATCHES, samples: samplesOf("snake-match", "matches"), use: reopenMatches },
  { format: SKIN },
  { format: BEST_TIMES },
  {
    format: DRAFTS,
    use: (drafts) =>
      drafts.map((draft) => createGame({ course: draft.course, seed: draft.seed }) && standingClear(draft)),
  },
  { format: UPLOADS, samples: samplesOf("ranking", "uploads") },
]);
