import type { Household } from "../life/household.ts";
import type { Settings, Voice } from "../settings.ts";

/** What a card can read and do. */
export interface Desk {
  readonly household: Household;
  settings(): Settings;
  voice(): Voice;
  change(settings: Partial<Settings>): void;
  /** Shows a card, which is drawn again whenever a choice on it is made. Esc leaves it for whatever `resume` shows. */
  open(draw: (desk: Desk) => HTMLElement): void;
  /** Goes back to the game, or to the card that stands in its way. */
  resume(): void;
  adoptAnother(): void;
  /** The same, after the rabbit has been replaced. */
  restart(greeting?: string): void;
}
