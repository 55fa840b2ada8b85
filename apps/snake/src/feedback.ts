import { Speaker } from "@core/shell/speaker";
import { type Cell, type ElementId, type GameEvent, type JourneyState, type State, sawCellAt } from "@core/snake";
import type { Saves } from "./saves.ts";
import { SOUNDS, type SoundName } from "./sounds.ts";

const WARNINGS: Partial<Record<ElementId, SoundName>> = {
  lasers: "charge",
  turret: "charge",
  blinkers: "tick",
  meteors: "whistle",
};
/** Milliseconds of buzz and rest in turn. */
const BUZZES: Partial<Record<SoundName, number[]>> = {
  apple: [12],
  golden: [12, 30, 12],
  power: [25],
  cut: [50],
  shielded: [80],
  lost: [140],
  won: [40, 60, 40],
};
/** Something that makes no event is heard when it comes within this many cells. */
const EARSHOT = 3;
/** The room's step at which its elements are heard, once the portal's own sound has passed. */
const GREETING_STEP = 3;

/** Turns steps into sound and vibration. */
export class Feedback {
  readonly #speaker = new Speaker(SOUNDS);
  readonly #saves: Saves;

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  play(name: SoundName): void {
    if (this.#saves.settings.sound) this.#speaker.play(name);
  }

  react(previous: State, state: State, buzz: boolean): void {
    const names = new Set(state.events.flatMap((event) => soundOf(event, state) ?? []));
    if (state.mode === "journey" && previous.mode === "journey") for (const id of heard(previous, state)) names.add(id);
    for (const name of names) {
      this.play(name);
      // Safari has no vibration.
      if (buzz && BUZZES[name] && this.#saves.settings.vibration) navigator.vibrate?.(BUZZES[name]);
    }
  }
}

function soundOf(event: GameEvent, state: State): SoundName | undefined {
  switch (event.type) {
    case "ate":
      if (event.side === "opponent") return "stolen";
      return event.kind === "apple" || event.kind === "golden" ? event.kind : "power";
    case "spawned":
      return event.kind === "apple" ? undefined : "appear";
    case "wore-off":
      return "power-off";
    case "cut":
    case "shielded":
      return event.type;
    case "warned":
      return WARNINGS[event.element];
    case "fired":
      return event.element;
    case "teleported":
      return "teleports";
    case "post-grew":
      return "blocks";
    case "beetle-burned":
      return "beetles";
    case "spectre-stunned":
    case "rival-downed":
      return "bonus";
    case "portal-opened":
      return "portal";
    case "stage-reached":
      return "stage";
    case "ended":
      return state.status === "won" ? "won" : "lost";
    default:
      return undefined;
  }
}

function heard(previous: JourneyState, state: JourneyState): readonly ElementId[] {
  if (state.room.step === GREETING_STEP) return state.board.elements;
  const before = near(previous);
  return near(state).filter((id) => !before.includes(id));
}

function near({ board, room, snake, opponent }: JourneyState): ElementId[] {
  const [head] = snake.body;
  const isNear = (cell: Cell): boolean =>
    Math.abs((cell % board.width) - (head % board.width)) +
      Math.abs(Math.floor(cell / board.width) - Math.floor(head / board.width)) <=
    EARSHOT;
  const ids: ElementId[] = [];
  if (board.saws.some((saw) => isNear(sawCellAt(saw, room.step)))) ids.push("saws");
  if (room.beetles.some(({ cell }) => isNear(cell))) ids.push("beetles");
  if (room.spectre && room.spectre.stunnedSteps === 0 && isNear(room.spectre.cell)) ids.push("spectre");
  if (opponent && isNear(opponent.body[0])) ids.push("rival");
  if (board.ice.includes(head)) ids.push("ice");
  return ids;
}
