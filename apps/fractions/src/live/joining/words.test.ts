import { expect, test } from "vitest";
import { signalOf } from "./words.ts";

const PROBLEMS = [undefined, "unreachable", "no-room", "room-closed", "room-full", "too-large"];

test.each(PROBLEMS)(
  "with the problem %s, a child is told that her answers arrived only if the teacher has them",
  (problem) => {
    for (const reached of ["device", "server"]) {
      expect(signalOf({ reached, problem }, false).sentence).not.toMatch(/(já|respostas) chegaram/);
      // Her code is put away only for the moment that sending takes.
      expect(signalOf({ reached, problem }, false).isEnough).toBe(problem === undefined);
      expect(signalOf({ reached, problem }, true).isEnough).toBe(false);
    }
  },
);
