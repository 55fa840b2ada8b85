import type { App, Show } from "../../shows/show.ts";
import type { Devices, Press } from "../devices.ts";
import type { KeptMatch, MatchSaves } from "../model/kept.ts";
import type { SharedMatch } from "../model/link.ts";
import type { Seat } from "../model/seats.ts";
import type { MatchView } from "../screens/view.ts";

/** A show that is told which device each press came from. */
export interface MatchShow extends Show {
  hear(press: Press): void;
}

/** What the lobby, a match and its replay can use, and where they can lead. */
export interface MatchHost {
  readonly app: App;
  readonly saves: MatchSaves;
  readonly view: MatchView;
  readonly devices: Devices;
  openLobby(seats?: readonly Seat[]): void;
  /** `series` is the matches that each seat has won so far. */
  start(seats: readonly Seat[], series?: readonly number[]): void;
  reopen(match: KeptMatch): void;
  watch(match: SharedMatch, close: () => void): void;
  resume(show: MatchShow): void;
}
