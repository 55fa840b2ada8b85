import { createReplay } from "@core/snake";
import { expect, test } from "vitest";
import judge from "./judge.ts";
import { finishedRun } from "./testing/runs.ts";

test("a course is never ranked, though it is played on a Journey ticket's seed with every other option standard", () => {
  const { options } = createReplay({ seed: 5 }, []);
  const hearing = { ticket: { ...options, issuedAt: 0 }, receivedAt: 3_600_000 };
  const course = { version: 1, powerUps: true, stages: [{ level: 1_000_000 }] };
  expect(judge({ ...hearing, replay: finishedRun(options) })).toHaveProperty("verdict");
  expect(judge({ ...hearing, replay: finishedRun({ ...options, course }) })).toEqual({
    code: "non-standard",
    message: "A ranked run cannot change the option course.",
  });
});
