/** What the player does in one tick. The first four are true for as long as their button is held. */
export interface Input {
  /** Both together cancel out. */
  readonly left?: boolean;
  readonly right?: boolean;
  /** Held longer, the jump is higher. Pressed again in the air, the duck flaps once. */
  readonly jump?: boolean;
  /** Works the control that the duck stands at, once for each press. */
  readonly action?: boolean;
  /** Works a control of the open challenge, by its id, without walking to it. */
  readonly use?: string;
  /** Goes straight to the next challenge, or to the end after the last. It costs no star. */
  readonly skip?: boolean;
}

const FIELDS: readonly string[] = ["left", "right", "jump", "action", "use", "skip"] satisfies (keyof Input)[];

/** Whether an input is an object with none but the fields above. */
export function isUnderstood(input: unknown): boolean {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return false;
  for (const key in input) if (!FIELDS.includes(key)) return false;
  return true;
}
