import { AGES, type Age, createGame, type State, tablesOf } from "@core/pet";
import { sheetOfPanels } from "../comic/sheet.ts";
import type { Shot } from "../dilemmas/frame.ts";
import { askingShot, outcomeShot, revealShot } from "../dilemmas/shots.ts";

const HOUR = 10;
const SECONDS = 1.1;
const FOCUS = { x: -210, y: -272, width: 420, height: 298 };

/** Each kind of teenager and each life as it is revealed, and then a question and an outcome for each way that he can take one. */
export function drawSheet(only?: Age): Promise<string[]> {
  const born = createGame();
  const { cards = {}, teens = {}, destinies = {} } = tablesOf(born).story ?? {};
  const teenager = (teen: string): State => ({
    ...born,
    age: "teenager",
    story: born.story && { ...born.story, teen },
  });
  const choices = Object.entries(cards).flatMap(([id, card]) => card.choices.map((choice) => ({ id, card, choice })));
  const examples = [...new Map(choices.map((one) => [one.choice.pose, one])).values()];
  const shots: (readonly [string, Shot])[] = [
    ...Object.keys(teens).map((id) => [id, revealShot(teenager(id), id, HOUR)] as const),
    ...Object.keys(destinies).map((id) => [id, revealShot({ ...born, age: "adult", destiny: id }, id, HOUR)] as const),
    ...examples.flatMap(({ id, card, choice }, index) => {
      const state = { ...born, age: only ?? AGES[index % AGES.length] ?? "adult" };
      return [
        [id, askingShot(state, card, HOUR)],
        [`${id}: ${choice.id}`, outcomeShot(state, card, choice, HOUR)],
      ] as const;
    }),
  ];
  return sheetOfPanels(
    { columns: 6, width: FOCUS.width, height: FOCUS.height },
    shots.map(([name, shot]) => [name, { ...shot(SECONDS), focus: FOCUS }]),
  );
}
