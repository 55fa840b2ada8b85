import { openDatabase, signingKeyOf } from "../store/database.ts";
import { Tickets } from "../tickets.ts";

/** Signs with a server's own key, for tickets of a chosen seed or age. */
export function ticketsOf(dataDir: string): Tickets {
  const database = openDatabase(dataDir);
  const tickets = new Tickets(signingKeyOf(database));
  database.close();
  return tickets;
}
