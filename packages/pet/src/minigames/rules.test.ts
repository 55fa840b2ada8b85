import { expect, test } from "vitest";
import { market, penalties, samba, scrub, walkHome } from "./index.ts";

/** Plays until something is true, and returns the state with the types of all the events on the way. */
function until(game, start, isDone, inputOf = () => ({})) {
  const [state, seen] = [game.cloneState(start), []];
  while (!isDone(state)) {
    if (state.status !== "playing") throw new Error(`The game ended before ${isDone}`);
    game.advance(state, inputOf(state));
    seen.push(...state.events.map(({ type }) => type));
  }
  return { ...state, seen };
}

const on = ({ seen: _, ...state }) => state;
const has =
  (type) =>
  ({ events }) =>
    events.some((event) => event.type === type);

test.each([
  ["at the owl", "bullseye", 0.7, ({ target }) => target],
  ["under the owl", "goal", 0.7, ({ target }) => ({ x: target.x, y: 240 })],
  ["at the keeper", "saved", 0.7, ({ keeperX }) => ({ x: keeperX, y: 200 })],
  ["softly at the owl", "saved", 0.3, ({ target }) => target],
  ["too hard", "over", 0.95, ({ target }) => target],
  ["at the post", "post", 0.7, () => ({ x: 44, y: 200 })],
  ["past the post", "wide", 0.7, () => ({ x: 0, y: 200 })],
  ["never", "too-late", 2, ({ target }) => target],
])("a penalty kicked %s is %s", (_, outcome, power, aim) => {
  const inputOf = (state) => ({ pointer: aim(state), kick: state.power >= power });
  const { outcomes, keeperX, shot } = until(
    penalties,
    penalties.createGame(),
    ({ outcomes }) => outcomes.length > 0,
    inputOf,
  );
  expect(outcomes).toEqual([outcome]);
  if (outcome === "saved") expect(keeperX).toBe(shot.x);
});

test("the keeper gets to the corner of someone who dawdles", () => {
  const inputOf = ({ target, power, phaseTick }) => ({ pointer: target, kick: phaseTick > 280 && power >= 0.7 });
  expect(until(penalties, penalties.createGame(), ({ outcomes }) => outcomes.length > 0, inputOf).outcomes).toEqual([
    "saved",
  ]);
});

const rubbing =
  (offset) =>
  ({ head, tick }) => ({ pointer: { x: head.x + offset.x + (tick % 2) * 12, y: head.y + offset.y } });

test("a finger that keeps still rubs nothing, and dirt that is left half done comes back", () => {
  const start = scrub.step(scrub.createGame());
  const spot = scrub.layout.spots[start.smudges[0].spot];
  const still = { pointer: { x: start.head.x + spot.x, y: start.head.y + spot.y } };
  expect(
    until(
      scrub,
      start,
      ({ tick }) => tick === 20,
      () => still,
    ).smudges[0].left,
  ).toBe(1);
  const half = until(scrub, start, ({ smudges }) => smudges[0].left < 0.5, rubbing(spot));
  expect(until(scrub, on(half), ({ tick }) => tick === half.tick + 200).smudges[0].left).toBe(1);
});

test("soap in his eye costs five points, and nothing can be cleaned while it stings", () => {
  const start = scrub.step({ ...scrub.createGame(), cleaned: 1 });
  const stung = until(scrub, start, has("stung"), rubbing(scrub.layout.eyes[0]));
  expect([start.score, stung.score]).toEqual([5, 0]);
  const spot = scrub.layout.spots[stung.smudges[0].spot];
  expect(until(scrub, on(stung), ({ stinging }) => stinging === 1, rubbing(spot)).seen).not.toContain("rubbed");
});

test("a finger makes him run no faster than a key does", () => {
  const after = (input) =>
    until(
      market,
      market.createGame(),
      ({ tick }) => tick === 20,
      () => input,
    ).x;
  expect(after({ pointer: { x: 2000, y: 0 } })).toBe(after({ across: 1 }));
});

test("something rotten in the crate costs three points and slows him", () => {
  const game = market.createGame();
  const { landsAt, toX } = game.tosses.find(({ points }) => points < 0);
  const hit = market.step({
    ...game,
    tick: landsAt - 1,
    x: toX,
    points: 10,
    tosses: game.tosses.filter(({ points }) => points < 0),
  });
  expect(hit.points).toBe(7);
  expect(market.step(hit, { across: 1 }).speed).toBeLessThan(
    market.step({ ...hit, dazed: 0 }, { across: 1 }).speed / 2,
  );
});

test.each([
  [-8, "stray"],
  [-7, "early"],
  [-3, "perfect"],
  [3, "perfect"],
  [7, "late"],
  [8, "missed,stray"],
])("a stroke %i steps after its note is %s", (late, verdicts) => {
  const game = samba.createGame();
  const { at, stroke } = game.notes[0];
  expect(
    samba
      .step({ ...game, tick: at + late - 1 }, { [stroke]: true })
      .events.map(({ type }) => type)
      .join(),
  ).toBe(verdicts);
});

test("a fall costs six points, and he rolls on toward home", () => {
  const fallen = until(walkHome, { ...walkHome.createGame(), points: 20 }, has("fell"), () => ({ across: 1 }));
  expect(fallen).toMatchObject({ score: 14, lean: 0, tumbling: walkHome.layout.tumble });
});

test("a finished game changes no more, and an input that makes no sense is named", () => {
  const ended = on(until(samba, samba.createGame(), ({ status }) => status !== "playing"));
  expect(samba.step(ended, { thumb: true })).toEqual({ ...ended, events: [] });
  expect(() => market.step(market.createGame(), { across: 2 })).toThrow("input.across");
  expect(() => scrub.step(scrub.createGame(), { pointer: { x: Number.NaN, y: 0 } })).toThrow("input.pointer.x");
});
