import { stubStorage } from "@core/shell/store-contract";
import { expect, test, vi } from "vitest";
import { playOf } from "../hand-in/hand-in.ts";
import { GRADEBOOK } from "./format.ts";
import { withNewClass, withNewLesson } from "./library.ts";
import { learner, played } from "./simulated-class.ts";
import { changeGradebook, gradebook, gradebookProblem, receiveHandIns } from "./store.ts";

test("hand-ins join what another tab wrote, and outlast a full storage, which is reported until they are saved", () => {
  const texts = stubStorage({});
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
  const plan = { title: "", lives: null, rules: 2, practice: { count: 5 } };
  const handIn = (name) => ({ lesson: 2, name, startedAt: 1, play: playOf(played(plan, 1, learner(1, 50))) });
  const resultsIn = ({ classes }) => classes[0].lessons[0].results.length;
  const stored = () => JSON.parse(texts.get(GRADEBOOK.key)).data;
  changeGradebook((book) => withNewClass(book, { id: 1, name: "", year: 5, names: [] }));
  const fromOtherTab = withNewLesson(stored(), 1, { id: 2, createdAt: 0, plan });
  texts.set(GRADEBOOK.key, JSON.stringify({ version: 1, data: fromOtherTab }));
  expect(receiveHandIns([handIn("Ana")])).toMatchObject([{ verdict: "added" }]);

  vi.spyOn(localStorage, "setItem").mockImplementationOnce(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  receiveHandIns([handIn("Bia")]);
  expect([resultsIn(gradebook()), resultsIn(stored()), gradebookProblem()]).toEqual([2, 1, "unavailable"]);
  receiveHandIns([handIn("Caio")]);
  expect([resultsIn(stored()), gradebookProblem()]).toEqual([3, undefined]);
});
