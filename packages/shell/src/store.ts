import * as v from "valibot";

/** Storage is blocked or full; the save could not be read; or a later version of the game wrote it. */
export type StorageProblem = "unavailable" | "damaged" | "newer";

export interface Format<Data> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  readonly initial: Data;
}

/** A schema that leaves the checking to an engine's `parseState`. Its message is the field at fault. */
export function checkedBy<Data>(parse: (value: unknown) => Data): v.GenericSchema<unknown, Data> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        // Each engine has its own copy of the class.
        if (!(error instanceof Error && "field" in error)) throw error;
        addIssue({ message: String(error.field) });
        return NEVER;
      }
    }),
  );
}

const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.optional(v.unknown()) }));

/**
 * One value in local storage, as `{ version, data }`. Whatever goes wrong, the game gets a value to play with and
 * nothing stored is lost: a damaged save moves to `<key>.damaged.<n>`, and a newer one stays where it is, untouched.
 */
export class Store<Data> {
  readonly #format: Format<Data>;
  readonly #report: (problem: StorageProblem) => void;
  #value: Data;
  /** Once a write has failed, storage is behind this page, and must not undo what the player did since. */
  #unsaved = false;
  /** What this page last read or wrote, which need not be validated again. */
  #text?: string;

  constructor(format: Format<Data>, report: (problem: StorageProblem) => void) {
    this.#format = format;
    this.#report = report;
    this.#value = format.initial;
    this.#refresh();
  }

  get value(): Data {
    return this.#value;
  }

  /** Takes in what another tab may have written. */
  reload(): Data {
    this.#refresh();
    return this.#value;
  }

  /** `change` gets the latest value, which another tab may have written. If it returns that same value, nothing is written. */
  update(change: (latest: Data) => Data): void {
    const writable = this.#refresh();
    const changed = change(this.#value);
    if (changed === this.#value) return;
    this.#value = changed;
    this.#unsaved = true;
    if (!writable) return;
    try {
      const text = JSON.stringify({ version: this.#format.version, data: this.#value });
      localStorage.setItem(this.#format.key, text);
      this.#text = text;
      this.#unsaved = false;
    } catch {
      this.#report("unavailable");
    }
  }

  /** Reads what is stored, and returns whether it is safe to write over. */
  #refresh(): boolean {
    try {
      const problem = this.#read();
      if (problem) this.#report(problem);
      return problem !== "newer";
    } catch {
      this.#report("unavailable");
      return false;
    }
  }

  #read(): StorageProblem | undefined {
    const { key, version, schema } = this.#format;
    const text = localStorage.getItem(key);
    if (text === null || text === this.#text) return undefined;
    const envelope = v.safeParse(ENVELOPE, text);
    if (envelope.success && envelope.output.version > version) return "newer";

    const current = envelope.success && envelope.output.version === version;
    const data = current ? v.safeParse(schema, envelope.output.data) : undefined;
    if (!data?.success) {
      setAside(key, text);
      return "damaged";
    }
    this.#text = text;
    if (!this.#unsaved) this.#value = data.output;
    return undefined;
  }
}

function setAside(key: string, text: string): void {
  let copy = 1;
  while (localStorage.getItem(`${key}.damaged.${copy}`) !== null) copy++;
  localStorage.setItem(`${key}.damaged.${copy}`, text);
  localStorage.removeItem(key);
}
