import { existingFile, signingKeyOf } from "../store/database.ts";
import { Sqlite } from "../store/sqlite.ts";
import { Tickets } from "../tickets.ts";

/** Signs with a server's own key, for tickets of a chosen seed or age. It leaves the database at the version that it has. */
export function ticketsOf(dataDir: string): Tickets {
  const database = new Sqlite(existingFile(dataDir));
  const tickets = new Tickets(signingKeyOf(database));
  database.close();
  return tickets;
}
