// Loaded on demand: matches between two to four snakes.
import { randomSeed } from "@core/shell/seed";
import { createGame } from "@core/snake/match";
import { noteOnScreen } from "../notices.ts";
import type { App } from "../shows/show.ts";
import { Devices, shapeOfScreen } from "./devices.ts";
import { MatchSaves } from "./model/kept.ts";
import { readMatchLink } from "./model/link.ts";
import { Progress } from "./model/progress.ts";
import { inPlayingOrder } from "./model/seats.ts";
import { Tape } from "./model/tape.ts";
import { ArenaScene } from "./scene/arena-scene.ts";
import { MatchView } from "./screens/view.ts";
import type { MatchHost, MatchShow } from "./shows/host.ts";
import { Lobby } from "./shows/lobby.ts";
import { Match } from "./shows/match.ts";
import { Rerun } from "./shows/rerun.ts";

let built: MatchHost | undefined;

/** Opens the match that this entry of the tab's history was left at, or else the one in its link, or else the lobby. */
export function openMatches(app: App, hash: string): void {
  built ??= buildHost(app);
  const host = built;
  const kept = host.saves.find(history.state?.match);
  const link = hash ? readMatchLink(hash) : undefined;
  host.devices.pollGamepads(true);
  if (kept) host.reopen(kept);
  else if (!link) host.openLobby();
  else if (link.kind === "read") host.watch(link.data, app.openTitle);
  else {
    app.openTitle();
    noteOnScreen(link.kind === "newer" ? app.saves.words.newerLink : app.saves.words.brokenLink);
  }
}

function buildHost(app: App): MatchHost {
  const saves = new MatchSaves(app.saves.report);
  let current: MatchShow | undefined;
  const shown = (): MatchShow | undefined => (current && app.isShowing(current) ? current : undefined);
  /** A reload, Back and Forward return to this entry of the tab's history, and so to what it names. */
  const markHistory = (match: number | "lobby"): void => history.replaceState({ match }, "", location.pathname);
  const play = (progress: Progress): void => {
    markHistory(progress.id);
    host.resume(new Match(host, progress));
  };
  const host: MatchHost = {
    app,
    saves,
    view: new MatchView(app.display, app.saves, new ArenaScene(createGame())),
    devices: new Devices((press) => shown()?.hear(press)),
    openLobby(seats = []): void {
      markHistory("lobby");
      host.resume(new Lobby(host, seats));
    },
    start(joined, series): void {
      const { names: _, ...settings } = saves.setup.value;
      const seats = inPlayingOrder(joined);
      const tape = new Tape({ ...settings, players: seats.length, shape: shapeOfScreen(), seed: randomSeed() });
      play(new Progress(saves, { id: randomSeed(), seats, series: series ?? seats.map(() => 0) }, tape));
    },
    reopen: (kept) => play(Progress.reopen(saves, kept)),
    watch: (match, close) => host.resume(new Rerun(host, match, close)),
    resume(show): void {
      current = show;
      app.resume(show);
    },
  };
  for (const store of [saves.setup, saves.matches]) store.watch(() => shown()?.hearOtherTab?.());
  return host;
}
