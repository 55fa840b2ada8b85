import { expect, test } from "vitest";
import { createGame as createQuiz } from "../index.ts";
import * as adventure from "./index.ts";

const FUNCTIONS = { ...adventure };
const READERS =
  "advance step cloneState layoutOf platformsOf viewOf describeChallenge scoreOf choicesOf progressAfter profileAfter";

test.each(READERS.split(" "))("%s refuses what is no state of the adventure", (name) => {
  for (const wrong of [undefined, null, 7, "beach-1", {}, createQuiz()])
    expect(() => FUNCTIONS[name](wrong)).toThrow(expect.objectContaining({ name: "InputError", field: "state" }));
});
