import { isDeepStrictEqual } from "node:util";
import { type Board, UNNAMED_RULES } from "@core/ranking-protocol/board";
import type { Issued, Receipt, Standings } from "@core/ranking-protocol/replies";
import { dayAt, dayBefore } from "./calendar.ts";
import { Referee } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { BlockedNames } from "./store/blocked-names.ts";
import { openDatabase, signingKeyOf } from "./store/database.ts";
import { Health } from "./store/health.ts";
import { type Score, Scores, storedBoard } from "./store/scores.ts";
import type { Sqlite } from "./store/sqlite.ts";
import { ageOf, type Ticket, Tickets } from "./tickets.ts";
import type { Result } from "./verify/check-run.ts";

export interface Submission {
  readonly ticket: string;
  readonly name: string;
  /** As JSON, and not yet checked. */
  readonly replay: string;
  /** As many as the replay claims. */
  readonly steps: number;
}

export interface BoardRequest {
  readonly board: Board;
  readonly rules: number | undefined;
  readonly take: number;
}

interface Outcome {
  readonly receipt: Receipt;
  readonly isNew: boolean;
}

/** What the routes do, with no HTTP in it. */
export class Leaderboard {
  readonly #now: () => number;
  readonly #database: Sqlite;
  readonly #scores: Scores;
  readonly #blockedNames: BlockedNames;
  readonly #health: Health;
  readonly #tickets: Tickets;
  readonly #referee: Referee;

  constructor(dataDir: string, now: () => number = Date.now) {
    this.#now = now;
    this.#database = openDatabase(dataDir);
    this.#scores = new Scores(this.#database);
    this.#blockedNames = new BlockedNames(this.#database);
    this.#health = new Health(this.#database, () => this.#touchEveryTable());
    this.#tickets = new Tickets(signingKeyOf(this.#database));
    this.#referee = new Referee();
  }

  issue(board: Board, rules: number): Issued {
    const now = this.#now();
    const ticket = this.#tickets.issue(dated(board, now), rules, now);
    const { seed, day, expiresAt } = ticket;
    return { ticket: this.#tickets.sign(ticket), seed, rules, day, issuedAt: iso(now), expiresAt: iso(expiresAt) };
  }

  /** `address` is the sender's. */
  async submit(submission: Submission, address: string): Promise<Outcome> {
    const receivedAt = this.#now();
    const ticket = this.#tickets.read(submission.ticket);
    // Before the expiry, so that a client that missed the answer can always ask again.
    const earlier = this.#health.read(() => this.#earlierCopy(ticket, submission));
    if (earlier) return earlier;
    if (receivedAt >= ticket.expiresAt)
      throw new Refusal("ticket-expired", `The ticket expired at ${iso(ticket.expiresAt)}.`);
    this.#health.read(() => this.#checkName(submission));

    const { replay, steps } = submission;
    const result = await this.#referee.verify(
      { ticket, ticketAgeMs: ageOf(ticket, receivedAt), replay, steps },
      address,
    );
    // Meanwhile another request may have used the ticket, or the name may have been blocked.
    return this.#health.write(
      () => this.#earlierCopy(ticket, submission) ?? this.#store(ticket, submission, result, receivedAt),
    );
  }

  standings({ board: asked, rules, take }: BoardRequest): Standings {
    const now = this.#now();
    const board = dated(asked, now);
    const top = this.#health.read(() => this.#scores.top(storedBoard(board, rules ?? UNNAMED_RULES), take));
    const scores = top.map(({ id, createdAt, watchableAt, replayBytes, ...run }, index) => ({
      id,
      rank: index + 1,
      ...run,
      createdAt: iso(createdAt),
      watchable: replayBytes > 0 && now >= watchableAt,
    }));
    return { rules, day: board.day, scores };
  }

  /** As JSON. */
  replay(id: number): string {
    const score = this.#health.read(() => this.#scores.find("id", id));
    if (!score) throw noScore(id);
    const { replay, watchableAt } = score;
    if (replay === "") throw new Refusal("replay-dropped", "The replay of that run was dropped, to save space.");
    if (this.#now() >= watchableAt) return replay;
    throw new Refusal("withheld", `A daily run is withheld until that day's tickets expire, at ${iso(watchableAt)}.`);
  }

  async remove(id: number): Promise<void> {
    if (!(await this.#health.write(() => this.#scores.remove(id)))) throw noScore(id);
  }

  /** Rejects with a refusal while the database cannot be read or written. */
  checkHealth(): Promise<void> {
    return this.#health.check();
  }

  /** Runs that are waiting to be verified, and any that come later, are told to come back. */
  stopVerifying(): Promise<void> {
    return this.#referee.close();
  }

  async close(): Promise<void> {
    await this.stopVerifying();
    this.#database.close();
  }

  #store(ticket: Ticket, submission: Submission, result: Result, createdAt: number): Outcome {
    this.#checkName(submission);
    const stored = this.#scores.add({
      ticket: ticket.id,
      board: storedBoard(ticket, ticket.rules),
      name: submission.name,
      ...result,
      createdAt,
      // Until the day's tickets expire, anyone could send in a copy of a daily run as their own.
      watchableAt: ticket.day ? ticket.expiresAt : 0,
      replay: submission.replay,
    });
    return { receipt: this.#scores.receiptFor(stored), isNew: true };
  }

  /** The answer to a retry. Throws if the ticket was used in any other way. */
  #earlierCopy({ id }: Ticket, submission: Submission): Outcome | undefined {
    if (this.#scores.wasRemoved(id)) throw new Refusal("removed", "The score of that ticket was removed.");
    const stored = this.#scores.find("ticket", id);
    if (!stored) return undefined;
    if (!isSameRun(stored, submission)) throw new Refusal("ticket-used", "That ticket has been used for another run.");
    if (stored.name !== submission.name)
      throw new Refusal("ticket-used", "That run has been saved under another name.");
    return { receipt: this.#scores.receiptFor(stored), isNew: false };
  }

  #checkName({ name }: Submission): void {
    if (this.#blockedNames.find(name))
      throw new Refusal("blocked-name", "That name is blocked on this leaderboard. Send the run under another.");
  }

  /** What ranking a run does to the database, for a health check to rehearse and undo. */
  #touchEveryTable(): void {
    const [ticket, board, name] = ["health", "health", "health"];
    const figures = { score: 0, stage: 0, steps: 0, durationMs: 0, createdAt: 0, watchableAt: 0 };
    this.#blockedNames.find(name);
    const stored = this.#scores.add({ ticket, board, name, ...figures, replay: "" });
    this.#scores.receiptFor(stored);
    this.#scores.remove(stored.id);
  }
}

/** A replay's fields may come in any order. Of one that was dropped or is damaged, only the length is known. */
function isSameRun(stored: Score, { replay, steps }: Submission): boolean {
  try {
    return stored.replay === replay || isDeepStrictEqual(JSON.parse(stored.replay), JSON.parse(replay));
  } catch {
    return stored.steps === steps;
  }
}

function noScore(id: number): Refusal {
  return new Refusal("not-found", `There is no score ${id}.`);
}

function dated(board: Board, now: number): Board {
  if (board.day === "today") return { ...board, day: dayAt(now) };
  return board.day === "yesterday" ? { ...board, day: dayBefore(dayAt(now)) } : board;
}

function iso(instant: number): string {
  return new Date(instant).toISOString();
}
