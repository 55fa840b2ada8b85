// One child at one set of levels: her own map, or a teacher's list. It has no screen.
import {
  createGame,
  type Outfit,
  progressAfter,
  type Standing,
  type State,
  standingOf,
} from "@core/fractions/adventure";
import { randomSeed } from "@core/shell/seed";
import { CATALOGUE } from "./catalogue.ts";
import type { Stop } from "./map/island.ts";
import type { Saves, Seat } from "./saves/saves.ts";

/** Besides the moments that the page may go away, a level is saved at these, so that a crash costs little. */
const MILESTONES = ["opened", "answered", "solved", "found-duckling"];

export class Campaign {
  readonly #saves: Saves;
  readonly #seat: Seat;
  readonly #list: readonly string[] | undefined;

  constructor(saves: Saves, player: string, list?: { readonly id: string; readonly levels: readonly string[] }) {
    this.#saves = saves;
    this.#seat = { player, list: list?.id ?? null };
    this.#list = list?.levels;
  }

  get player(): string {
    return this.#seat.player;
  }

  standing(): Standing {
    return standingOf(this.#saves.player(this.player).profile);
  }

  /** In the order of play. */
  open(): readonly string[] {
    return this.#list ?? this.standing().open;
  }

  stops(): Stop[] {
    const { profile, listed } = this.#saves.player(this.player);
    const [open, unfinished] = [this.open(), this.#saves.unfinished(this.#seat)];
    return CATALOGUE.map((level) => ({
      ...level,
      isOpen: open.includes(level.id),
      isUnfinished: unfinished.some((state) => state.level === level.id),
      stars: (this.#list
        ? listed.find((one) => one.list === this.#seat.list && one.level === level.id)
        : profile.levels[level.id]
      )?.stars,
      hasDuckling: !this.#list && profile.levels[level.id]?.duckling === true,
    }));
  }

  /** The level that her duck stands at. */
  at(): string | undefined {
    const { at } = this.#saves.player(this.player);
    const last = this.#list ? this.#saves.unfinished(this.#seat)[0]?.level : at;
    return last && this.open().includes(last) ? last : (this.next() ?? this.open()[0]);
  }

  /** The first open level that she has not finished, looking from just after `level` and round again. */
  next(level?: string): string | undefined {
    const [open, stops] = [this.open(), this.stops()];
    const start = open.indexOf(level ?? "") + 1;
    return [...open.slice(start), ...open.slice(0, start)].find((id) =>
      stops.some((stop) => stop.id === id && stop.stars === undefined),
    );
  }

  unfinished(level: string): State | undefined {
    return this.#saves.unfinished(this.#seat).find((state) => state.level === level);
  }

  newGame(level: string): State {
    return createGame({ level, seed: randomSeed(), progress: this.#saves.progress(this.player) });
  }

  /** Takes a level for this tab. */
  begin(state: State): void {
    this.#saves.hold(this.#seat, state);
    this.#standAt(state.level);
  }

  /** False once another tab has taken the level. */
  holds(state: State): boolean {
    return this.#saves.holds(this.#seat, state.level);
  }

  /** Call after every step. */
  record(state: State): void {
    const types: string[] = state.events.map(({ type }) => type);
    if (types.includes("answered")) this.#saves.changeProgress(this.player, (latest) => progressAfter(state, latest));
    if (types.includes("ended")) {
      this.#saves.finish(this.#seat, state);
      this.#standAt(this.next(state.level) ?? state.level);
    } else if (types.some((type) => MILESTONES.includes(type))) this.keep(state);
  }

  keep(state: State): void {
    if (state.status === "playing") this.#saves.keep(this.#seat, state);
  }

  /** A level that she only looked into is not kept as unfinished. */
  leave(state: State): void {
    if (state.challenges[0]?.phase === "ahead" && !state.foundDuckling) this.#saves.release(this.#seat, state.level);
    else this.keep(state);
  }

  wear(change: Partial<Outfit>): void {
    this.#saves.change(this.player, ({ profile }) => ({
      profile: { ...profile, outfit: { ...profile.outfit, ...change } },
    }));
  }

  told(): readonly string[] {
    return this.#saves.player(this.player).told;
  }

  tell(chapters: readonly string[]): void {
    this.#saves.change(this.player, ({ told }) => ({ told: [...new Set([...told, ...chapters])] }));
  }

  #standAt(at: string): void {
    this.#saves.change(this.player, () => (this.#list ? {} : { at }));
  }
}
