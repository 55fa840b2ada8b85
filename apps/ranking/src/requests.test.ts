import { verifyReplay } from "@core/snake";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { expect, onTestFinished, test } from "vitest";
import { Leaderboard } from "./leaderboard.ts";
import { Refusal } from "./refusal.ts";
import { readBoardRequest, readRunRequest, readSubmission } from "./requests.ts";
import { migrate } from "./store/migrations.ts";
import { Scores, storedBoard } from "./store/scores.ts";
import { Sqlite } from "./store/sqlite.ts";
import { sampleServer } from "./testing/samples.ts";
import { scratchFolder } from "./testing/test-server.ts";
import { ticketsOf } from "./testing/tickets.ts";
import { TICKET_UPGRADES } from "./ticket-upgrades.ts";
import { Tickets } from "./tickets.ts";
import { checkRun } from "./verify/check-run.ts";

const SUBMISSIONS = samplesOf("ranking", "exchanges")
  .flatMap(({ exchanges }) => exchanges.map(({ sent }) => sent))
  .filter((sent) => sent?.ticket);
const CLAIMS = SUBMISSIONS.map(({ ticket }) => JSON.parse(Buffer.from(ticket.split(".")[0], "base64url")));
/** Any other error would be answered with a 500. */
const isRefusal = (error) => error instanceof Refusal;

function resultOf(ticket, { replay, steps }) {
  const slices = checkRun({ ticket, ticketAgeMs: ticket.expiresAt - ticket.issuedAt, replay, steps });
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

function leaderboardIn(folder) {
  const leaderboard = new Leaderboard(folder, () => CLAIMS[0].issuedAt);
  onTestFinished(() => leaderboard.close());
  return leaderboard;
}

test("every version of tickets has a sample", () => {
  const versions = CLAIMS.map(({ version }) => version);
  expect(unsampledVersions(TICKET_UPGRADES, versions)).toEqual([]);
});

test("a changed request for a ticket is refused, or gets one that the server reads back", () => {
  const folder = scratchFolder();
  const [leaderboard, tickets] = [leaderboardIn(folder), ticketsOf(folder)];
  checkMutations({
    samples: [
      { daily: true },
      { mode: "levels", difficulty: "easy", rules: 1 },
      { mode: "journey", difficulty: "normal", daily: false, rules: 1, day: "2030-01-01", seed: 7 },
    ],
    parse: readRunRequest,
    isRefusal,
    use({ board, rules }) {
      const { ticket, seed, day } = leaderboard.issue(board, rules);
      expect(tickets.read(ticket)).toMatchObject({ mode: board.mode, difficulty: board.difficulty, seed, rules });
      expect([undefined, "2026-12-26"]).toContain(day);
    },
    runs: 500,
  });
});

test("a changed request for a board is refused or answered", () => {
  const leaderboard = leaderboardIn(scratchFolder());
  checkMutations({
    samples: [
      { mode: "classic", difficulty: "easy", take: "50", rules: "1", day: "" },
      { mode: "journey", difficulty: "normal", take: "1", rules: "", day: "2026-12-26" },
      { mode: "journey", difficulty: "normal", day: "yesterday" },
    ],
    parse(asked) {
      const texts = Object.fromEntries(Object.entries(Object(asked)).map(([name, value]) => [name, String(value)]));
      return readBoardRequest(texts, texts);
    },
    isRefusal,
    use: (request) => expect(leaderboard.standings(request).scores).toEqual([]),
    runs: 500,
  });
});

test("a changed score is refused, or is stored and can be watched", async () => {
  const tickets = ticketsOf((await sampleServer(1)).dataDir);
  const database = new Sqlite(":memory:");
  migrate(database);
  const scores = new Scores(database);
  let stored = 0;
  checkMutations({
    samples: SUBMISSIONS,
    parse(body) {
      const sent = readSubmission(body);
      const ticket = tickets.read(sent.ticket);
      return { ...sent, ticket, result: resultOf(ticket, sent) };
    },
    isRefusal,
    use({ ticket, name, replay, result }) {
      const where = { ticket: String(stored++), board: storedBoard(ticket, ticket.rules), name };
      const { id } = scores.add({ ...result, ...where, createdAt: 0, watchableAt: 0, replay });
      const found = scores.find("id", id);
      expect(found.name).toBe(name);
      expect(resultOf(ticket, found)).toEqual(result);
      expect(verifyReplay(JSON.parse(found.replay))).toMatchObject(result);
    },
    runs: 1000,
  });
});

test("a signed ticket of another shape is refused, or can be judged", () => {
  const tickets = new Tickets("key");
  checkMutations({
    samples: CLAIMS,
    parse: (claims) => tickets.read(tickets.sign(claims ?? null)),
    isRefusal,
    use(ticket) {
      expect(tickets.read(tickets.sign(ticket))).toEqual(ticket);
      expect(new Date(ticket.expiresAt).toJSON()).not.toBeNull();
      const { replay } = SUBMISSIONS[0];
      try {
        resultOf(ticket, readSubmission(SUBMISSIONS[0]));
      } catch (error) {
        if (isRefusal(error)) return;
        throw error;
      }
      expect(ticket.seed).toBe(replay.options.seed);
    },
    runs: 500,
  });
});
