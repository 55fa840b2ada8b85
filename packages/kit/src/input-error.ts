/** Thrown when options, a saved state or other outside data cannot be used. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** The path to the value at fault, such as `options.questions[2].answer`. */
  readonly field: string;

  constructor(field: string, problem: string) {
    super(`${field} ${problem}`);
    this.field = field;
  }
}
