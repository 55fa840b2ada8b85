import type { Age } from "@core/pet";
import { contactSheet } from "../contact-sheet.ts";
import { ENDINGS, paintEnding } from "../endings/endings.ts";
import { ENDING_SIZE } from "../endings/picture.ts";
import { ADULTS } from "../lives/adults.ts";

/** Every ending and the plain grave. In those that any life may come to, the lives take turns. */
export function drawSheet(age: Age = "old"): string[] {
  const lives = Object.keys(ADULTS);
  return contactSheet(
    { columns: 3, ...ENDING_SIZE },
    [...ENDINGS.keys(), null].map((ending, index) => [
      ending ?? "none",
      (context): void => paintEnding(context, ending, { name: "Pingo", age, destiny: lives[index % lives.length] }),
    ]),
  );
}
