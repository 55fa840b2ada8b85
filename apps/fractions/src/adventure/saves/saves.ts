import type { Progress } from "@core/fractions";
import { createProfile, mergeProfiles, profileAfter, type State } from "@core/fractions/adventure";
import { randomId } from "@core/shell/seed";
import { Store } from "@core/shell/store";
import { listChildren, progressOfChild, updateProgress } from "../../children/children.ts";
import { warnOnce } from "../../storage-warning.ts";
import type { Belongings } from "./file.ts";
import { PLAYERS, type Player, UNFINISHED_LEVELS, type UnfinishedLevel } from "./formats.ts";

/** Whose level it is, and of which teacher's list. */
export type Seat = Pick<UnfinishedLevel, "player" | "list">;

/** Empty for one who has given none. */
export function nameOf(player: string): string {
  return listChildren().find(({ id }) => id === player)?.name ?? "";
}

const isAt = (seat: Seat, saved: UnfinishedLevel, level = saved.state.level): boolean =>
  saved.player === seat.player && saved.list === seat.list && saved.state.level === level;

/** Everyone's profiles and unfinished levels. Each change starts from what is stored, so no tab undoes another's. */
export class Saves {
  readonly #players = new Store(PLAYERS, warnOnce("as estrelas das ilhas"));
  readonly #levels = new Store(UNFINISHED_LEVELS, warnOnce("as fases em andamento"));
  readonly #tab = randomId();

  /** Hears of what other tabs write. */
  watch(listener: () => void): void {
    this.#players.watch(listener);
    this.#levels.watch(listener);
  }

  /** Those who have something to come back to. */
  returning(): Player[] {
    return this.#players.reload().filter(({ id }) => this.hasPlayed(id));
  }

  hasPlayed(id: string): boolean {
    const hasFinished = Object.keys(this.player(id).profile.levels).length > 0;
    return hasFinished || this.#levels.reload().some(({ player }) => player === id);
  }

  player(id: string): Player {
    const known = this.#players.reload().find((player) => player.id === id);
    return known ?? { id, profile: createProfile(), progress: null, at: null, told: [], listed: [], playedAt: 0 };
  }

  change(id: string, change: (latest: Player) => Partial<Player>): boolean {
    return this.#players.update((all) => {
      const latest = this.player(id);
      return [{ ...latest, ...change(latest), playedAt: Date.now() }, ...all.filter((other) => other.id !== id)];
    });
  }

  progress(id: string): Progress {
    return (nameOf(id) ? null : this.player(id).progress) ?? progressOfChild(id);
  }

  changeProgress(id: string, change: (latest: Progress) => Progress): void {
    if (nameOf(id)) updateProgress(id, change);
    else this.change(id, () => ({ progress: change(this.progress(id)) }));
  }

  unfinished(seat: Seat): State[] {
    return this.#levels.reload().flatMap((saved) => (isAt(seat, saved) ? saved.state : []));
  }

  /** Makes this tab the one that plays a level, in place of any earlier game of it. */
  hold(seat: Seat, state: State): void {
    const held = { ...seat, holder: this.#tab, state };
    this.#levels.update((all) => [held, ...all.filter((saved) => !isAt(seat, saved, state.level))]);
  }

  /** False once another tab has opened or finished the level. */
  holds(seat: Seat, level: string): boolean {
    return this.#levels.reload().some((saved) => isAt(seat, saved, level) && saved.holder === this.#tab);
  }

  keep(seat: Seat, state: State): void {
    if (this.holds(seat, state.level)) this.hold(seat, state);
  }

  release(seat: Seat, level: string): void {
    if (this.holds(seat, level)) this.#levels.update((all) => all.filter((saved) => !isAt(seat, saved, level)));
  }

  finish(seat: Seat, state: State): void {
    const { player, list } = seat;
    const { level, stars } = state;
    this.change(player, ({ profile, listed }) => ({
      profile: profileAfter(state, profile),
      listed: list === null ? listed : withBest(listed, { list, level, stars }),
    }));
    this.release(seat, level);
  }

  belongings(id: string): Belongings {
    const unfinished = this.unfinished({ player: id, list: null });
    return { name: nameOf(id), profile: this.player(id).profile, progress: this.progress(id), unfinished };
  }

  /**
   * Adds to what she has: the best of each level, the skills that rest on more answers, and of two unfinished games of
   * a level the further one. Returns whether the profile is safe in storage.
   */
  receive(id: string, { profile, progress, unfinished }: Belongings): boolean {
    const seat = { player: id, list: null };
    this.changeProgress(id, (own) => (progress.asked > own.asked ? progress : own));
    for (const state of unfinished) {
      const own = this.unfinished(seat).find(({ level }) => level === state.level);
      if (!own || state.current > own.current) this.hold(seat, state);
    }
    return this.change(id, (own) => ({ profile: mergeProfiles(own.profile, profile) }));
  }

  /** Gives a child all that she did before she said her name. */
  move(from: string, to: string): void {
    const { told, listed, at } = this.player(from);
    this.change(to, (own) => ({
      at,
      told: [...new Set([...own.told, ...told])],
      listed: listed.reduce(withBest, own.listed),
    }));
    if (!this.receive(to, this.belongings(from))) return;
    this.#levels.update((all) =>
      all.flatMap((saved) => {
        if (saved.player !== from) return saved;
        const moved = { ...saved, player: to };
        return all.some((other) => isAt(moved, other, saved.state.level)) ? [] : moved;
      }),
    );
    this.forget(from);
  }

  forget(forgotten: string): void {
    this.#levels.update((all) => all.filter(({ player }) => player !== forgotten));
    this.#players.update((all) => all.filter(({ id }) => id !== forgotten));
  }
}

function withBest(listed: Player["listed"], result: Player["listed"][number]): Player["listed"] {
  const known = listed.find(({ list, level }) => list === result.list && level === result.level);
  return known && known.stars >= result.stars ? listed : [...listed.filter((other) => other !== known), result];
}
