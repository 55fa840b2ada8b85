import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "@core/ranking/testing/process";
import { ticketsOf } from "@core/ranking/testing/tickets";
import type { Tickets } from "@core/ranking/tickets";
import type { RankedMode } from "@core/ranking-protocol/board";
import type { Replay } from "@core/snake";
import { SERVER_MAIN } from "../checkouts.ts";
import { type GaugedServer, launchGauged } from "../gauged-server.ts";
import { storeCrowd } from "./crowd.ts";
import { Load } from "./load.ts";

/** Old enough for the longest run not to be too fast. */
const TICKET_AGE_MS = 12 * 3_600_000;

/** A checkout's built server, in a process of its own and on a database of its own. */
export class Subject {
  readonly server: GaugedServer;
  readonly load: Load;
  readonly #dataDir: string;
  readonly #tickets: Tickets;

  private constructor(server: GaugedServer, dataDir: string) {
    this.server = server;
    this.load = new Load(server.url);
    this.#dataDir = dataDir;
    this.#tickets = ticketsOf(dataDir);
  }

  static async start(checkout: string | undefined, stored = 0): Promise<Subject> {
    const dataDir = await mkdtemp(join(tmpdir(), "fliperama-"));
    const main = checkout && join(checkout, SERVER_MAIN);
    if (stored > 0) {
      // The server makes the database, so that it is of a version which that server knows.
      await (await launch({ DATA_DIR: dataDir }, { main })).stop();
      storeCrowd(dataDir, stored);
    }
    return new Subject(await launchGauged(dataDir, main), dataDir);
  }

  /** The body of a score, on a ticket of its own that is backdated with the server's key. */
  submission(name: string, replay: Replay): string {
    const { mode, difficulty, seed } = replay.options;
    const ticket = this.#tickets.issue({ mode: mode as RankedMode, difficulty }, 1, Date.now() - TICKET_AGE_MS);
    return JSON.stringify({ ticket: this.#tickets.sign({ ...ticket, seed }), name, replay });
  }

  async stop(): Promise<void> {
    this.load.close();
    await this.server.stop("SIGKILL");
    await rm(this.#dataDir, { recursive: true });
  }
}
