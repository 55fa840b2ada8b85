import { byId } from "@core/shell/dom";
import { ignoreDoublePresses } from "@core/shell/double-press";
import { homeButton } from "@core/shell/home";
import { showNotice } from "@core/shell/notice";
import { keepOffline } from "@core/shell/offline";
import { onTap } from "@core/shell/touch";
import { named } from "@core/shell/widgets";
import type { Classroom, Tab } from "./classroom/classroom.ts";
import { bindIslands } from "./islands-door.ts";
import { Journal } from "./journal.ts";
import { ROOM_HASH, TEACHER_HASH } from "./lessons/carriers.ts";
import type { AnyLesson, Lesson } from "./lessons/lesson.ts";
import { requestedLesson, showInAddress } from "./lessons/lessons.ts";
import { hasJoinedRoom } from "./live/has-joined.ts";
import { icon } from "./panels/icon.ts";
import { type Game, play } from "./play.ts";
import type { Pupil } from "./pupil/pupil.ts";
import { bindResuming, type Resuming } from "./resuming.ts";
import { FONT } from "./scene/palette.ts";
import { loadSprites } from "./scene/sprites.ts";

const HOME = "Todos os jogos";
const NOT_LOADED = "Não foi possível abrir esta parte. Verifique a conexão e recarregue a página.";

/** The one-file game cannot fetch itself, so it keeps its own text from before anything has changed. */
const ownText = document.querySelector("script[src]")
  ? undefined
  : `<!doctype html>${document.documentElement.outerHTML}`;

ignoreDoublePresses();

/** Names and handing in come with the first lesson, or with the classroom. */
let pupils: typeof import("./pupil/pupil.ts") | undefined;

try {
  // Text is measured to fit its box, so the typeface comes first. Should it fail, a system one will do.
  const font = Promise.allSettled([document.fonts.load(`16px ${FONT}`)]);
  const [sprites, lesson] = await Promise.all([loadSprites(), lessonInAddress(), font]);
  byId("game").hidden = false;
  const journal = new Journal();
  const game = play(questionsOf(lesson), sprites, journal);
  const resuming = bindResuming(game, journal);
  let bound: Pupil | undefined;
  const pupil = (): Pupil | undefined => {
    bound ??= pupils && new pupils.Pupil(game, journal);
    return bound;
  };
  const welcome = (opened: AnyLesson | undefined): void => {
    if (opened && "islands" in opened)
      import("./pupil/islands.ts")
        .then(({ openIslandLesson }) => openIslandLesson(opened))
        .catch(() => showNotice(NOT_LOADED));
    else if (!pupil()?.welcome()) resuming.offerRecent();
  };
  welcome(lesson);
  loadLiveRoom();
  if (isTeachersAddress()) await openTeachersPage(game);
  bindIslands(game, () => showNotice(NOT_LOADED));
  addEventListener("hashchange", async () => {
    if (isTeachersAddress()) return openTeachersPage(game);
    game.pause();
    loadLiveRoom();
    const requested = await lessonInAddress().catch(() => null);
    if (requested === null) return showNotice(NOT_LOADED);
    game.begin(questionsOf(requested));
    welcome(requested);
  });
  bindClassroom(game, journal, resuming, pupil);
  // A reload in front of the class brings the board back.
  if (history.state?.fullWindow === "board")
    import("./board/board.ts").then(
      ({ openBoard }) => openBoard(),
      () => showNotice(NOT_LOADED),
    );
  for (const menu of document.querySelectorAll(".choices")) menu.append(...homeButton("small", HOME));
  for (const exit of homeButton("panel", HOME)) {
    named(exit, HOME).replaceChildren(icon("home"));
    byId("toolbar").prepend(Object.assign(exit, { title: HOME }));
  }
  keepOffline(() => game.isUntouched() && !document.querySelector("dialog[open], #game[hidden]"));
} catch (error) {
  byId("game").hidden = true;
  byId("failure").hidden = false;
  throw error;
}

async function lessonInAddress(): Promise<AnyLesson | undefined> {
  const lesson = await requestedLesson();
  if (lesson) await loadPupils();
  return lesson;
}

/** Under a lesson of islands wait the game's own five questions. */
function questionsOf(lesson: AnyLesson | undefined): Lesson | undefined {
  return lesson && "islands" in lesson ? undefined : lesson;
}

async function loadPupils(): Promise<void> {
  pupils = await import("./pupil/pupil.ts");
}

function loadLiveRoom(): void {
  if (location.hash.startsWith(ROOM_HASH) || hasJoinedRoom())
    import("./live/joining/joining.ts").then(
      ({ takePart }) => takePart(),
      () => showNotice(NOT_LOADED),
    );
}

function isTeachersAddress(): boolean {
  return location.hash.startsWith(TEACHER_HASH);
}

async function openTeachersPage(game: Game): Promise<void> {
  game.pause();
  const loaded = await import("./teacher/teacher.ts").catch(() => showNotice(NOT_LOADED));
  loaded?.showTeachersPage(ownText);
}

/** Practice, the editor and the reports load when someone first asks for one. */
function bindClassroom(game: Game, journal: Journal, resuming: Resuming, pupil: () => Pupil | undefined): void {
  let classroom: Classroom | undefined;
  async function open(tab: Tab): Promise<void> {
    game.pause();
    const [loaded] = await Promise.all([import("./classroom/classroom.ts"), loadPupils()]).catch(() => []);
    const here = pupil();
    if (!loaded || !here) return showNotice(NOT_LOADED);
    classroom ??= new loaded.Classroom({
      journal,
      ownText,
      lesson: game.lesson,
      offerUnfinished: resuming.offerAll,
      whoPlays: (changed, canForget): Node => here.whoPlays(changed, canForget),
      handInButton: (seed): Node[] => here.handInButton(seed),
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
