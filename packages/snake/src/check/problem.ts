/** A promise that a stage breaks. */
export interface Problem {
  readonly rule: "shape" | "elements" | "clear-ground" | "lasers" | "intensity" | "reachable" | "items" | "safe-entry";
  readonly message: string;
}

/** Reports a problem unless `holds`. */
export type Expect = (holds: boolean, rule: Problem["rule"], message: string) => void;
