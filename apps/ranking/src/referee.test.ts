import { expect, onTestFinished, test } from "vitest";
import { Referee } from "./referee.ts";
import { finishedRun } from "./testing/runs.ts";
import { Tickets } from "./tickets.ts";

test("runs past the end of the queue are turned away, and the rest are all judged", async () => {
  const referee = new Referee();
  onTestFinished(() => referee.close());
  const ticket = new Tickets("key").issue({ mode: "classic", difficulty: "hard" }, 1, 0);
  const hearing = {
    ticket,
    replay: finishedRun({ mode: "classic", difficulty: "hard", seed: ticket.seed }),
    receivedAt: 0,
  };
  const outcomes = await Promise.all(
    Array.from({ length: 200 }, () =>
      referee.verify(hearing).then(
        ({ status }) => status,
        ({ code }) => code,
      ),
    ),
  );
  expect(new Set(outcomes.slice(0, 120))).toEqual(new Set(["lost"]));
  expect(new Set(outcomes.slice(128))).toEqual(new Set(["busy"]));
  expect((await referee.verify(hearing)).status).toBe("lost");
});
