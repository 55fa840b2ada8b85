import { builtInTables, MENUS } from "@core/pet";
import { expect, test, vi } from "vitest";
import { actionIcon } from "./art/icons.ts";
import { DOINGS } from "./rabbit/doings/doings.ts";
import { OUTFITS } from "./rabbit/doings/outfits.ts";
import { MOODS } from "./rabbit/moods.ts";
import { SOUNDS } from "./sounds.ts";

// It starts the browser's audio as it loads.
vi.mock("../../../packages/shell/node_modules/zzfx", () => ({}));

const { actions, poses } = builtInTables();
const ids = Object.keys(actions);
const distinct = (things) => new Set(things.map((thing) => JSON.stringify(thing ?? null))).size;

test("every action has an icon of its own", () => {
  expect(distinct([...ids, "no-such-action"].map(actionIcon))).toBe(ids.length + 1);
});

test("every button has a sound of its own", () => {
  const buttons = [...ids, ...MENUS.map((menu) => `menu ${menu}`)];
  expect(distinct([...buttons, "no-such-button"].map((id) => SOUNDS[id]))).toBe(buttons.length + 1);
});

test("every pose and every action at home has an animation that moves, and every outing an outfit", () => {
  const animations = [
    ...poses.map(({ id }) => [id, MOODS[id]]),
    ...ids.filter((id) => !actions[id].away).map((id) => [id, DOINGS[id]]),
  ];
  expect(animations.filter(([, animation]) => !animation || distinct([animation(0.1), animation(0.3)]) < 2)).toEqual(
    [],
  );
  expect(ids.filter((id) => actions[id].away && !OUTFITS[id])).toEqual([]);
});
