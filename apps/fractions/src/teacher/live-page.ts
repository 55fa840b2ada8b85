// A lesson's live room, as the teacher sees it, and the ways to it from her other pages.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { heading, link, segments, sheet } from "../classroom/widgets.ts";
import { findLesson, type KeptLesson, type SchoolClass } from "../gradebook/gradebook.ts";
import { gradebook } from "../gradebook/store.ts";
import { titleOf } from "../lessons/lesson.ts";
import { helpList, pupilList, tally } from "../live/hosting/board.ts";
import { roomDoor } from "../live/hosting/door.ts";
import {
  closeRoom,
  hostedRoom,
  type LiveRoom,
  liveRoom,
  openLessons,
  openRoom,
  removedFrom,
  setRemoved,
  watchRooms,
} from "../live/hosting/host.ts";
import { openProjector, wasProjecting } from "../live/hosting/projector.ts";
import { classProgress, standingsOf } from "../live/hosting/standings.ts";
import { NO_SERVER, NOT_CLOSED, ONLY_THIS_MACHINE, roomProblem, TOO_MANY_OPEN } from "../live/hosting/words.ts";
import { roomClient } from "../live/server.ts";
import { type Frame, lessonAddress, type Page } from "./page.ts";
import { removalForm } from "./removal-form.ts";

export const LIVE_STEP = "ao-vivo";

/** Which of the server's addresses the class is given, where it has several. */
let chosenServer: string | undefined;

/** For the page that sends a lesson. On a static host, it says what is missing. */
export function liveInvitation(
  frame: Frame,
  schoolClass: SchoolClass,
  lesson: KeptLesson,
  hasNames: boolean,
): HTMLElement {
  if (!roomClient()) return html("p", "note no-live-room", NO_SERVER);
  const isOpen = openLessons().includes(lesson.id);
  const enter = (): void => {
    if (openRoom(lesson.id, hasNames)) location.assign(lessonAddress(schoolClass, lesson, LIVE_STEP));
    else frame.tell(TOO_MANY_OPEN);
  };
  return html(
    "section",
    "live-invitation",
    html(
      "div",
      "grow",
      html("h3", "", "Ao vivo"),
      html("p", "note", "A turma entra com um código curto, e você vê cada resposta na hora."),
    ),
    button("main", enter, isOpen ? "VER A SALA" : "ABRIR A SALA"),
  );
}

/** For the bar at the top: the way back to each room that is open. */
export function liveLinks(): HTMLElement[] {
  return openLessons().flatMap((id) => {
    const found = findLesson(gradebook(), id);
    if (!found) return [];
    const address = lessonAddress(found.schoolClass, found.lesson, LIVE_STEP);
    const words = `Sala aberta: ${titleOf(found.lesson.plan)} (${found.schoolClass.name})`;
    return location.hash === address ? [] : link("live-link on-screen", address, words);
  });
}

export function livePage(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson): Page {
  const { id } = lesson;
  const [status, door, figures, help, pupils, actions] = [slot(), slot(), slot(), slot(), slot(), slot()];
  status.element.setAttribute("role", "status");
  const removal = removalForm((token, isRemoved) => setRemoved(id, token, isRemoved));
  let project: ReturnType<typeof openProjector>;

  function draw(): void {
    const found = findLesson(gradebook(), id);
    if (!found) {
      frame.redraw();
      return;
    }
    const room = liveRoom(id);
    const open = room?.reading && room;
    // Once the room has closed, nobody is waiting in it or stuck.
    const [attendees, removed] = [open?.register.attendees ?? [], removedFrom(id)];
    const standings = standingsOf(found.schoolClass, found.lesson, attendees, Date.now(), removed);
    const server = open?.addresses?.find((address) => address === chosenServer) ?? open?.addresses?.[0];
    board.classList.toggle("closed", !open);
    status.show(...statusOf(open));
    door.showOnce(`${open?.code} ${server}`, () =>
      open?.code ? [roomDoor(open.code, server), ...servers(open, server, draw)] : [],
    );
    figures.show(tally(standings));
    help.show(helpList(standings) ?? "");
    pupils.show(pupilList(standings));
    removal.show(attendees, removed);
    actions.showOnce(`${open !== undefined}`, open ? whileOpen : whileClosed);
    const [title, progress] = [titleOf(found.lesson.plan), classProgress(standings)];
    project?.({ title, code: open?.code, server, isOffline: open?.problem === "unreachable", progress });
  }

  function showProjector(): void {
    project = openProjector() ?? project;
    draw();
  }

  const results = (className: string, label: string): HTMLElement =>
    link(className, lessonAddress(schoolClass, lesson, "resultados"), label);

  function whileOpen(): HTMLElement[] {
    const close = async (): Promise<unknown> => (await closeRoom(id)) || frame.tell(NOT_CLOSED);
    return [
      button("plain", close, "Encerrar"),
      results("plain", "Resultados"),
      button("main", showProjector, "PROJETAR"),
    ];
  }

  function whileClosed(): HTMLElement[] {
    const earlier = hostedRoom(id);
    const open = (isNew: boolean) => (): unknown =>
      openRoom(id, earlier?.hasNames ?? true, isNew) || frame.tell(TOO_MANY_OPEN);
    const ways = earlier
      ? [button("plain", open(false), "Reabrir"), button("plain", open(true), "Abrir com outro código")]
      : [button("plain", open(true), "Abrir a sala")];
    return [...(roomClient() ? ways : []), results("main", "VER OS RESULTADOS")];
  }

  const top = html("div", "column", heading(titleOf(lesson.plan)), status.element, figures.element);
  const board = html(
    "div",
    "live-board",
    top,
    html("div", "column live-side", door.element, help.element),
    pupils.element,
  );
  const content = sheet([board, removal.element], [actions.element]);
  if (wasProjecting()) showProjector();
  else draw();
  // The server answers every few seconds even with nothing new, which keeps the minutes of silence up to date.
  return { content, hasForm: true, leave: watchRooms(draw) };
}

function statusOf(room: LiveRoom | undefined): HTMLElement[] {
  if (!roomClient()) return [html("p", "warning", NO_SERVER)];
  if (!room) return [html("p", "note", "A sala está encerrada. Quem não terminou ainda pode entregar por código.")];
  if (room.problem) return [html("p", "warning", roomProblem(room.problem, room.code !== undefined))];
  if (!room.code) return [html("p", "note", "Abrindo a sala…")];
  if (room.addresses?.length === 0) return [html("p", "warning", ONLY_THIS_MACHINE)];
  return [html("p", "note on-air", "Ao vivo. Este painel é só seu; para a turma, use Projetar.")];
}

function servers({ addresses = [] }: LiveRoom, server: string | undefined, changed: () => void): HTMLElement[] {
  const choose = (address: string | undefined): void => {
    chosenServer = address;
    changed();
  };
  const legend = "Este computador está em mais de uma rede. Se a turma não conseguir entrar, tente outra:";
  return addresses.length > 1
    ? [segments(legend, addresses, server, choose, (address = "") => new URL(address).hostname)]
    : [];
}

interface Slot {
  readonly element: HTMLElement;
  show(...content: (Node | string)[]): void;
  /** For what has controls, or is slow to make. `make` is called only when `key` has changed. */
  showOnce(key: string, make: () => Node[]): void;
}

/** A part of the page that is left alone unless it has changed, so that answers coming in never swallow a tap. */
function slot(): Slot {
  const element = html("div", "contents");
  let shownKey: string | undefined;
  return {
    element,
    show(...content): void {
      const next = html("div", "", ...content);
      if (next.innerHTML !== element.innerHTML) element.replaceChildren(...next.childNodes);
    },
    showOnce(key, make): void {
      if (key !== shownKey) element.replaceChildren(...make());
      shownKey = key;
    },
  };
}
