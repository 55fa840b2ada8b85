// The screen on which a level is played, by real keys, touches and a stand-in gamepad.
import { advance, createGame, LEVELS, parseLevel, solveLevel, viewOf } from "@core/fractions/adventure";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { galleryVisit, playInputs, showState } from "./gallery.ts";

const open = testSite(new URL("../../../fractions/dist/", import.meta.url));
const SHORT = {
  id: "short",
  name: "Curta",
  island: "beach",
  sections: [{ run: ["......###", "###...###"] }, { task: "dig-marked" }],
};

async function onLevel(device, state, visit = {}) {
  const player = await open({ ...(await galleryVisit(device)), ...visit });
  await showState(player, state);
  return Object.assign(player, { state: () => player.page.evaluate("adventureState") });
}

function atChallenge(level) {
  const state = createGame({ level });
  advance(state, { skip: true });
  return state;
}

test.each(["desktop", "phone-portrait"])(
  "a level is finished on a %s, tick for tick as the engine plays it",
  async (device) => {
    const inputs = solveLevel({ level: SHORT });
    const player = await onLevel(device, createGame({ level: SHORT }));
    expect(await playInputs(player, inputs, device !== "desktop")).toMatchObject({
      status: "won",
      stars: 3,
      tick: inputs.length,
    });
    expect(player.errors).toEqual([]);
  },
);

test("a screen reader finishes a level by buttons alone, and is told the problem, each step and the result", async () => {
  const player = await onLevel("desktop", createGame({ level: SHORT }));
  const press = async (name, ms = 70) => {
    await player.page.getByRole("button", { name }).press("Enter");
    await player.wait(ms);
    return player.page.getByRole("log").last().locator("p").last().textContent();
  };
  await player.setRefreshRate(15);
  expect(await press("Ir ao próximo desafio")).toMatch(/^A chave está em [a-zê ]+\. Cave lá! A reta vai de 0 a 1\./);
  expect(await player.page.evaluate("document.activeElement.textContent")).toBe("Ir ao próximo risco");
  expect(await player.accessibilityFaults()).toEqual([]);
  const { numerator } = viewOf(await player.state()).problem.target;
  for (let hops = 1; hops <= numerator; hops++)
    expect(await press("Ir ao próximo risco")).toContain(`a ${hops} espaço`);
  expect(await press("Cavar aqui", 1400)).toMatch(/^Achou!/);
  await press("Ir ao fim da fase");
  expect(await player.state()).toMatchObject({ status: "won", stars: 3 });
});

test("a gamepad runs, jumps, acts and pauses", async () => {
  const script = `window.down = []; navigator.getGamepads = () => [{ mapping: "standard", axes: [],
    buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })) }]`;
  const player = await onLevel("desktop", atChallenge(SHORT), { script });
  const hold = async (buttons, ms) => {
    await player.page.evaluate(`down = ${JSON.stringify(buttons)}`);
    await player.wait(ms);
    return player.state();
  };
  expect((await hold([15, 0], 300)).duck).toMatchObject({ vx: 300, grounded: false });
  await hold([], 600);
  expect((await hold([1], 100)).challenges[0].phase).toBe("showing");
  const { tick } = await hold([9], 100);
  expect((await hold([], 300)).tick).toBe(tick);
});

test("three falls bring the offer of a lift, which costs no star", async () => {
  const player = await onLevel("phone-landscape", createGame({ level: SHORT }));
  const lift = player.page.getByRole("button", { name: "Quer uma carona?" });
  await player.setRefreshRate(15);
  await player.hold("ArrowRight", 3000);
  expect(await lift.isVisible()).toBe(false);
  await player.hold("ArrowRight", 3000);
  await lift.tap();
  await player.wait(100);
  expect((await player.state()).challenges[0]).toMatchObject({ phase: "open", rounds: [{ answers: [] }] });
});

test("the words are read aloud only by a Portuguese voice that is on the device", async () => {
  const script = `window.voices = [{ lang: "pt-BR", localService: false }, { lang: "en-US", localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text }) => { window.said = text } })`;
  const player = await onLevel("desktop", atChallenge(SHORT), { script });
  const button = player.page.getByRole("button", { name: "Ler em voz alta" });
  expect(await button.isVisible()).toBe(false);
  await player.page.evaluate(
    `voices[0].localService = true; speechSynthesis.dispatchEvent(new Event("voiceschanged"))`,
  );
  await button.click();
  expect(await player.page.evaluate("said")).toMatch(/^A chave está em [a-zê ]+\. Cave lá!$/);
});

test("every island's first lesson fits the smallest phones, and leaving the page pauses", async () => {
  const player = await onLevel("phone-portrait", createGame());
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await player.resize(width, height);
    for (const level of LEVELS.filter((id) => !/-[2-6]$/.test(id))) {
      await showState(player, atChallenge(parseLevel(level)));
      await player.wait(20);
      expect([level, await player.smallText(), await player.offScreen(".level-controls")]).toEqual([level, [], []]);
    }
  }
  await player.hideTab();
  await player.showTab();
  expect(await player.page.getByRole("dialog", { name: "Pausa" }).isVisible()).toBe(true);
  expect([await player.offScreen(".level-controls"), player.errors]).toEqual([[], []]);
});
