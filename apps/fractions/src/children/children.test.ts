import { createGame, progressOf, step } from "@core/fractions";
import { stubStorage } from "@core/shell/store-contract";
import { beforeEach, expect, test, vi } from "vitest";

let children: typeof import("./children.ts");
beforeEach(async () => {
  stubStorage({});
  vi.resetModules();
  children = await import("./children.ts");
});

test("nobody is playing until someone gives a name, and one name is one child however it is typed", () => {
  expect(children.currentChild()).toBeUndefined();
  const joao = children.chooseChild("  João\u200b  Luís ");
  const bia = children.chooseChild("Bia");
  expect(joao.name).toBe("João Luís");
  expect(children.currentChild()).toEqual(bia);
  expect(children.chooseChild("JOAO LUIS")).toEqual(joao);
  expect(children.listChildren()).toEqual([joao, bia]);
  children.chooseNobody();
  expect(children.currentChild()).toBeUndefined();
});

test("each child has her own progress, which goes with her name", () => {
  const [ana, bia] = ["Ana", "Bia"].map(children.chooseChild);
  const game = createGame({ practice: { skills: ["comparing"] } });
  const played = step(game, { pick: game.questions[0].answer });
  children.updateProgress(ana.id, (progress) => progressOf(played, progress));
  children.chooseChild("ana");
  expect(children.progressOfChild(ana.id).rungs).toEqual({ comparing: 2 });
  expect(children.progressOfChild(bia.id).rungs).toEqual({});
  children.removeChild(ana.id);
  expect(children.currentChild()).toBeUndefined();
  expect(children.progressOfChild(children.chooseChild("Ana").id).rungs).toEqual({});
});
