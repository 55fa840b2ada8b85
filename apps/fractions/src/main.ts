import { byId } from "@core/shell/dom";
import { ignoreDoublePresses } from "@core/shell/double-press";
import { homeButton } from "@core/shell/home";
import { showNotice } from "@core/shell/notice";
import { keepOffline } from "@core/shell/offline";
import { onTap } from "@core/shell/touch";
import type { Classroom, Tab } from "./classroom/classroom.ts";
import { Journal } from "./journal.ts";
import { requestedLesson, showInAddress } from "./lessons/lessons.ts";
import { type Game, play } from "./play.ts";
import { bindResuming, type Resuming } from "./resuming.ts";
import { FONT } from "./scene/palette.ts";
import { loadSprites } from "./scene/sprites.ts";

const NOT_LOADED = "Não foi possível abrir esta parte. Verifique a conexão e recarregue a página.";

/** The one-file game cannot fetch itself, so it keeps its own text from before anything has changed. */
const ownText = document.querySelector("script[src]")
  ? undefined
  : `<!doctype html>${document.documentElement.outerHTML}`;

ignoreDoublePresses();

try {
  // Text is measured to fit its box, so the typeface comes first. Should it fail, a system one will do.
  const font = Promise.allSettled([document.fonts.load(`16px ${FONT}`)]);
  const [sprites, lesson] = await Promise.all([loadSprites(), requestedLesson(), font]);
  byId("game").hidden = false;
  const journal = new Journal();
  const game = play(lesson, sprites, journal);
  const resuming = bindResuming(game, journal);
  resuming.offerRecent();
  addEventListener("hashchange", async () => {
    game.pause();
    const requested = await requestedLesson().catch(() => null);
    if (requested === null) return showNotice(NOT_LOADED);
    game.begin(requested);
    resuming.offerRecent();
  });
  bindClassroom(game, journal, resuming);
  // A reload in front of the class brings the board back.
  if (history.state?.fullWindow === "board")
    import("./board/board.ts").then(
      ({ openBoard }) => openBoard(),
      () => showNotice(NOT_LOADED),
    );
  for (const menu of document.querySelectorAll(".choices, .onward"))
    menu.append(...homeButton("small", "Todos os jogos"));
  keepOffline(() => game.isUntouched() && !document.querySelector("dialog[open]"));
} catch (error) {
  byId("game").hidden = true;
  byId("failure").hidden = false;
  throw error;
}

/** Practice, the editor and the reports load when someone first asks for one. */
function bindClassroom(game: Game, journal: Journal, resuming: Resuming): void {
  let classroom: Classroom | undefined;
  async function open(tab: Tab): Promise<void> {
    game.pause();
    const loaded = await import("./classroom/classroom.ts").catch(() => undefined);
    if (!loaded) return showNotice(NOT_LOADED);
    classroom ??= new loaded.Classroom({
      journal,
      ownText,
      lesson: game.lesson,
      offerUnfinished: resuming.offerAll,
      // Reports may have been named or deleted.
      closed: resuming.refresh,
      async start(lesson): Promise<void> {
        game.begin(lesson);
        await showInAddress(lesson);
      },
    });
    classroom.open(tab);
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]"))
    onTap(button, () => open(button.dataset.opens as Tab));
}
