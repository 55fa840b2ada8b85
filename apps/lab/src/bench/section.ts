/** What one part of the benchmark found. */
export interface Section {
  readonly results: readonly unknown[];
  readonly lines: readonly string[];
  /** The names of whatever broke its budget. */
  readonly overBudget: readonly string[];
}
