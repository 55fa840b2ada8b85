import { isDeepStrictEqual } from "node:util";
import { type Board, UNNAMED_RULES } from "@core/ranking-protocol/board";
import type { Issued, Receipt, Standings } from "@core/ranking-protocol/replies";
import type { Verdict } from "@core/snake";
import { dayAt, dayBefore } from "./calendar.ts";
import { Referee } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { openDatabase, signingKeyOf } from "./store/database.ts";
import { type Score, Scores, storedBoard } from "./store/scores.ts";
import type { Sqlite } from "./store/sqlite.ts";
import { type Ticket, Tickets } from "./tickets.ts";

export interface Submission {
  readonly ticket: string;
  readonly name: string;
  /** Not yet checked. */
  readonly replay: unknown;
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
  readonly #tickets: Tickets;
  readonly #referee: Referee;

  constructor(dataDir: string, now: () => number = Date.now) {
    this.#now = now;
    this.#database = openDatabase(dataDir);
    this.#scores = new Scores(this.#database);
    this.#tickets = new Tickets(signingKeyOf(this.#database));
    this.#referee = new Referee();
  }

  issue(board: Board, rules: number): Issued {
    const now = this.#now();
    const ticket = this.#tickets.issue(dated(board, now), rules, now);
    const { seed, day, expiresAt } = ticket;
    return { ticket: this.#tickets.sign(ticket), seed, rules, day, issuedAt: iso(now), expiresAt: iso(expiresAt) };
  }

  async submit(submission: Submission): Promise<Outcome> {
    const receivedAt = this.#now();
    const ticket = this.#tickets.read(submission.ticket);
    // Before the expiry, so that a client that missed the answer can always ask again.
    const earlier = this.#earlierCopy(ticket, submission);
    if (earlier) return earlier;
    if (receivedAt >= ticket.expiresAt)
      throw new Refusal("ticket-expired", `The ticket expired at ${iso(ticket.expiresAt)}.`);

    const verdict = await this.#referee.verify({ ticket, replay: submission.replay, receivedAt });
    // Another request may have used the ticket meanwhile.
    return this.#database.write(
      () => this.#earlierCopy(ticket, submission) ?? this.#store(ticket, submission, verdict, receivedAt),
    );
  }

  standings({ board: asked, rules, take }: BoardRequest): Standings {
    const now = this.#now();
    const board = dated(asked, now);
    const top = this.#scores.top(storedBoard(board, rules ?? UNNAMED_RULES), take);
    const scores = top.map(({ id, createdAt, watchableAt, ...run }, index) => ({
      id,
      rank: index + 1,
      ...run,
      createdAt: iso(createdAt),
      watchable: now >= watchableAt,
    }));
    return { rules, day: board.day, scores };
  }

  /** As JSON. */
  replay(id: number): string {
    const { replay, watchableAt } = this.#existing(id);
    if (this.#now() >= watchableAt) return replay;
    throw new Refusal("withheld", `A daily run is withheld until that day's tickets expire, at ${iso(watchableAt)}.`);
  }

  remove(id: number): Promise<void> {
    return this.#database.write(() => this.#scores.remove(this.#existing(id)));
  }

  /** Throws if the database cannot be read. */
  checkHealth(): void {
    this.#scores.find("id", 1);
  }

  async close(): Promise<void> {
    await this.#referee.close();
    this.#database.close();
  }

  #store(
    ticket: Ticket,
    { name, replay }: Submission,
    { score, stage, steps, durationMs }: Verdict,
    createdAt: number,
  ): Outcome {
    const stored = this.#scores.add({
      ticket: ticket.id,
      board: storedBoard(ticket, ticket.rules),
      name,
      score,
      stage,
      steps,
      durationMs,
      createdAt,
      // Until the day's tickets expire, anyone could send in a copy of a daily run as their own.
      watchableAt: ticket.day ? ticket.expiresAt : 0,
      replay: JSON.stringify(replay),
    });
    return { receipt: this.#scores.receiptFor(stored), isNew: true };
  }

  /** The answer to a retry. Throws if the ticket was used in any other way. */
  #earlierCopy({ id }: Ticket, { name, replay }: Submission): Outcome | undefined {
    if (this.#scores.wasRemoved(id)) throw new Refusal("removed", "The score of that ticket was removed.");
    const stored = this.#scores.find("ticket", id);
    if (!stored) return undefined;
    if (!isDeepStrictEqual(JSON.parse(stored.replay), replay))
      throw new Refusal("ticket-used", "That ticket has been used for another run.");
    if (stored.name !== name) throw new Refusal("ticket-used", "That run has been saved under another name.");
    return { receipt: this.#scores.receiptFor(stored), isNew: false };
  }

  #existing(id: number): Score {
    const score = this.#scores.find("id", id);
    if (score) return score;
    throw new Refusal("not-found", `There is no score ${id}.`);
  }
}

function dated(board: Board, now: number): Board {
  if (board.day === "today") return { ...board, day: dayAt(now) };
  return board.day === "yesterday" ? { ...board, day: dayBefore(dayAt(now)) } : board;
}

function iso(instant: number): string {
  return new Date(instant).toISOString();
}
