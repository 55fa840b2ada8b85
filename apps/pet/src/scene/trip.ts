import type { State } from "@core/pet";
import { prefersCalm } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { INK } from "../art/palette.ts";
import type { Away } from "../places/away.ts";
import { doorway } from "./room.ts";
import { currentStage } from "./stage.ts";

const IRIS_MS = 450;
const IRIS_RIM = 10;

/** Takes the picture along when he goes out: a circle opens from the door onto where he is, and closes when he is back. */
export class Trip {
  readonly #cannotShow: () => void;
  #activity: State["activity"] = null;
  #away?: Away;
  #openness = 0;

  constructor(cannotShow: () => void) {
    this.#cannotShow = cannotShow;
  }

  get hidesRoom(): boolean {
    return this.#openness === 1;
  }

  /** The place is fetched while he is still hopping to the door. Until it comes, there is the room with his note. */
  follow(state: State): void {
    const { activity, conditions } = state;
    if (!activity || !conditions.includes("away") || activity.startedAt === this.#activity?.startedAt) return;
    this.#activity = activity;
    this.#away = undefined;
    import("../places/away.ts")
      .then(({ Away }) => Away.load(state, activity.action, activity.startedAt))
      .then((away) => {
        if (this.#activity === activity) this.#away = away;
      }, this.#cannotShow);
  }

  nudge(): void {
    this.#away?.nudge();
  }

  move(elapsedMs: number, isOut: boolean): void {
    const step = prefersCalm() ? 1 : elapsedMs / IRIS_MS;
    this.#openness = this.#away ? Math.max(0, Math.min(this.#openness + (isOut ? step : -step), 1)) : 0;
  }

  paint(viewport: Viewport, state: State, secondOfDay: number, elapsedMs: number): void {
    if (this.#openness === 0) return;
    const [{ context }, stage, door] = [viewport, currentStage(), doorway()];
    context.save();
    if (!this.hidesRoom) {
      context.beginPath();
      context.arc(door.x, door.y - 80, stage.width * this.#openness ** 2, 0, 2 * Math.PI);
      context.strokeStyle = INK;
      context.lineWidth = 2 * IRIS_RIM;
      context.stroke();
      context.clip();
    }
    this.#away?.paint(viewport, stage, state, secondOfDay, elapsedMs);
    context.restore();
  }
}
