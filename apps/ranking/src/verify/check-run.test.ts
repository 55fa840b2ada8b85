import { createReplay } from "@core/snake";
import { expect, test } from "vitest";
import { finishedRun } from "../testing/runs.ts";
import { checkRun } from "./check-run.ts";

test("a course is never ranked, though it is played on a Journey ticket's seed with every other option standard", () => {
  const { options } = createReplay({ seed: 5 }, []);
  const check = (replay) =>
    checkRun({ ticket: options, ticketAgeMs: 3_600_000, replay: JSON.stringify(replay) }).next();
  const course = { version: 1, powerUps: true, stages: [{ level: 1_000_000 }] };
  expect(check(finishedRun(options))).toMatchObject({ done: true, value: { stage: 1 } });
  expect(() => check(finishedRun({ ...options, course }))).toThrow(
    expect.objectContaining({ code: "non-standard", message: "A ranked run cannot change the option course." }),
  );
});
