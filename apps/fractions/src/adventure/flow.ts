// Leads from screen to screen: who is playing, the story, the map, a level and its result.
import type { Outfit, Standing, State } from "@core/fractions/adventure";
import { byId, html } from "@core/shell/dom";
import { onGoingAway } from "@core/shell/focus";
import { Music } from "@core/shell/music";
import { showNotice } from "@core/shell/notice";
import { randomId } from "@core/shell/seed";
import { Speaker } from "@core/shell/speaker";
import { named } from "@core/shell/widgets";
import { currentChild } from "../children/children.ts";
import { bindMute } from "../mute.ts";
import { icon } from "../panels/icon.ts";
import { Campaign } from "./campaign.ts";
import { currentEntry, note } from "./history.ts";
import { LevelScreen } from "./level/level-screen.ts";
import { IslandMap } from "./map/map.ts";
import { SONG } from "./map/song.ts";
import { mapTools } from "./map-tools.ts";
import { painterIn } from "./outfits/dress.ts";
import { nameOf, Saves } from "./saves/saves.ts";
import type { Choice } from "./screens/choices.ts";
import { JINGLES, type PlaySound } from "./screens/jingles.ts";
import { resultScreen } from "./screens/result.ts";
import { Screens } from "./screens/screens.ts";
import { type Chapter, chaptersOf, storyScreen } from "./screens/story.ts";
import { wardrobeScreen } from "./screens/wardrobe.ts";
import type { LevelList, Visit } from "./visit.ts";
import { askWho, type MapAccess } from "./who-plays.ts";

const NOT_LOADED = "Não foi possível abrir esta fase. Verifique a conexão e recarregue a página.";
const OVERTAKEN = "A fase que estava aqui continuou em outra aba.";

export class Flow {
  readonly #host = html("main", "adventure");
  readonly #saves = new Saves();
  readonly #music = new Music(SONG);
  readonly #screens = new Screens(this.#host, (): void => {
    if (!this.#speaker.muted) this.#music.keepPlaying();
  });
  readonly #speaker = new Speaker({});
  readonly #sound: PlaySound = (tones) => this.#speaker.play(tones);
  readonly #mute = named(html("button", "tool mute", icon("sound", "on"), icon("muted", "off")), "Sem som");
  readonly #level: LevelScreen;
  /** `address` is the page's when the visit began. */
  #visit: (Visit & { readonly address: string }) | undefined;
  #campaign: Campaign | undefined;
  #map: IslandMap | undefined;
  /** How she stood when the open level began. */
  #before: Standing | undefined;
  /** The last one who came here with no name. Once she has anything to lose, whoever comes next is asked who she is. */
  #nameless: string | undefined;
  /** Aborts at each move to the map or a level, so that whatever was still being waited for is dropped. */
  #move = new AbortController();

  constructor() {
    this.#host.hidden = true;
    document.body.append(this.#host);
    bindMute(this.#speaker, this.#mute);
    this.#level = new LevelScreen(this.#host, {
      stepped: (state): void => this.#record(state),
      ended: (state): void => this.#showResult(state),
      left: (): void => this.#backToMap(),
      restarted: ({ level }): void => void this.#play(level, true),
    });
    onGoingAway(() => this.#level.state && this.#campaign?.keep(this.#level.state));
    addEventListener("popstate", () => (location.href === this.#visit?.address ? this.#followHistory() : this.close()));
    this.#saves.watch(() => this.#followOtherTab());
  }

  open(visit: Visit): void {
    this.close();
    this.#visit = { ...visit, address: location.href };
    byId("game").hidden = true;
    this.#host.hidden = false;
    const { list } = visit;
    const entry = currentEntry();
    const reloaded = entry?.list === (list?.id ?? null) ? entry.player : undefined;
    const isNew = this.#saves.returning().length === 0;
    const player = list
      ? (list.child?.id ?? (reloaded && !nameOf(reloaded) ? reloaded : randomId()))
      : (reloaded ?? currentChild()?.id ?? (isNew ? (this.#nameless ?? randomId()) : undefined));
    if (player === undefined) askWho(this.#access());
    else this.#enter(player);
  }

  close(): void {
    if (!this.#visit) return;
    this.#clear();
    this.#visit = undefined;
    this.#campaign = undefined;
    this.#host.hidden = true;
    byId("game").hidden = false;
  }

  #enter(player: string): void {
    this.#clear();
    this.#campaign = new Campaign(this.#saves, player, this.#visit?.list);
    if (!this.#visit?.list) this.#nameless = nameOf(player) ? undefined : player;
    this.#followHistory();
  }

  /** Shows what the history's entry stands for. That of a level which is over leads back to the map's. */
  #followHistory(): void {
    const level = currentEntry()?.level;
    if (!level) this.#showMap();
    else if (this.#campaign?.unfinished(level)) void this.#play(level);
    else this.#backToMap();
  }

  #backToMap(): void {
    const isOnLevel = Boolean(currentEntry()?.level);
    this.#showMap();
    if (isOnLevel) history.back();
  }

  #followOtherTab(): void {
    const { state } = this.#level;
    if (state?.status === "playing" && !this.#campaign?.holds(state)) {
      this.#backToMap();
      showNotice(OVERTAKEN);
    } else if (this.#map && !this.#screens.hasPopup) this.#showMap(this.#map.at);
  }

  /** Puts away whatever is showing, and returns the signal of the next move. */
  #clear(): AbortSignal {
    const { state } = this.#level;
    if (state) this.#campaign?.leave(state);
    this.#level.close();
    this.#map = undefined;
    this.#screens.setMap(undefined);
    return this.#newMove();
  }

  #newMove(): AbortSignal {
    this.#move.abort();
    this.#move = new AbortController();
    return this.#move.signal;
  }

  /** The duck stays `at` a level, or else goes from the one just played to the one that comes next. */
  #showMap(at?: string): void {
    const [campaign, visit] = [this.#campaign, this.#visit];
    if (!campaign || !visit) return;
    if (!currentEntry()?.level) this.#note(campaign, null);
    // The map is shown as soon as it is asked for, and the history catches up a moment later.
    if (this.#map && at === undefined) return;
    const from = this.#level.state?.level;
    this.#clear();
    const to = at ?? campaign.at() ?? "";
    const map = new IslandMap({
      standing: campaign.standing(),
      stops: campaign.stops(),
      at: to,
      from: from ?? to,
      listTitle: visit.list?.title,
      tools: this.#tools(campaign, visit),
      sound: this.#sound,
      play: (level): void => void this.#play(level),
      back: visit.leave,
    });
    this.#map = map;
    this.#screens.setMap(map);
    const untold = this.#untold(campaign);
    if (untold.length > 0) this.#tell(campaign, untold, () => map.arrive());
    else map.arrive();
  }

  #note({ player }: Campaign, level: string | null): void {
    note({ player, list: this.#visit?.list?.id ?? null, level });
  }

  /** A lesson goes straight to its levels, and leaves the story for her own map. */
  #untold(campaign: Campaign): Chapter[] {
    const told = campaign.told();
    return this.#visit?.list ? [] : chaptersOf(campaign.standing(), told).filter(({ id }) => !told.includes(id));
  }

  #tell(campaign: Campaign, chapters: readonly Chapter[], then?: () => void): void {
    const close = (): void => {
      campaign.tell(chapters.map(({ id }) => id));
      this.#screens.show(undefined);
      then?.();
    };
    this.#screens.show(storyScreen(chapters, this.#sound, close));
  }

  #tools(campaign: Campaign, { list, leave }: Visit): HTMLElement[] {
    return mapTools(campaign, list, {
      mute: this.#mute,
      access: (): MapAccess => this.#access(),
      leave,
      finish: (done): void => this.#finishList(done),
      dress: (): void => this.#showWardrobe(campaign),
      retell: (): void => this.#tell(campaign, chaptersOf(campaign.standing(), campaign.told())),
    });
  }

  #showWardrobe(campaign: Campaign): void {
    const close = (): void => this.#showMap(this.#map?.at);
    this.#screens.show(wardrobeScreen(campaign.standing(), (change) => this.#wear(change), close));
  }

  #access(): MapAccess {
    return {
      saves: this.#saves,
      screens: this.#screens,
      signal: this.#move.signal,
      enter: (player): void => this.#enter(player),
      cancel: (): void => (this.#map ? this.#screens.show(undefined) : this.#visit?.leave()),
    };
  }

  #wear(change: Partial<Outfit>): void {
    this.#campaign?.wear(change);
    this.#sound(JINGLES.dress);
  }

  /** Takes up her unfinished game of a level, paused, or starts one. */
  async #play(level: string, isAfresh = false): Promise<void> {
    const campaign = this.#campaign;
    if (!campaign) return;
    const signal = this.#newMove();
    const before = campaign.standing();
    try {
      const duck = await painterIn(before.outfit);
      if (signal.aborted) return;
      const saved = isAfresh ? undefined : campaign.unfinished(level);
      const state = saved ?? campaign.newGame(level);
      // What is under a popup cannot take the focus.
      this.#screens.show(undefined);
      await this.#level.begin(state, duck, { paused: saved !== undefined });
      if (signal.aborted) return;
      campaign.begin(state);
    } catch {
      if (signal.aborted) return;
      this.#backToMap();
      return showNotice(NOT_LOADED);
    }
    this.#before = before;
    this.#map = undefined;
    this.#screens.setMap(undefined);
    this.#note(campaign, level);
  }

  #record(state: State): void {
    const campaign = this.#campaign;
    if (!campaign || state.events.length === 0) return;
    campaign.record(state);
    if (!state.events.some(({ type }) => type === "answered" || type === "ended")) return;
    const name = nameOf(campaign.player);
    this.#visit?.report?.({ state, child: name ? { id: campaign.player, name } : undefined, list: this.#visit.list });
  }

  #showResult(state: State): void {
    const campaign = this.#campaign;
    if (!campaign) return;
    const [after, next, list] = [campaign.standing(), campaign.next(state.level), this.#visit?.list];
    const toMap = (): void => this.#backToMap();
    let onward: Choice = ["CONTINUAR", toMap];
    if (next && this.#untold(campaign).length === 0) onward = ["PRÓXIMA FASE", (): void => void this.#play(next)];
    else if (list) onward = [list.done[0], (): void => this.#finishList(list)];
    const again = (): void => void this.#play(state.level, true);
    const wear = (change: Partial<Outfit>): void => this.#wear(change);
    this.#screens.show(resultScreen({ state, before: this.#before ?? after, after, onward, again, toMap, wear }));
    this.#sound(JINGLES.stars[state.stars] ?? JINGLES.dress);
  }

  #finishList({ done: [, then] }: LevelList): void {
    this.close();
    if (currentEntry()?.level) history.back();
    then();
  }
}
