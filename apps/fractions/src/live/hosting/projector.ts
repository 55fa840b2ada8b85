// What the class sees. It is given no names and no one's marks: the class builds one bridge together.
import { html, setText } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { openFullWindow } from "../../full-window.ts";
import { roomDoor } from "./door.ts";
import type { ClassProgress } from "./standings.ts";

const WINDOW = "class-screen";
const PLANKS = 12;
/** The places on the island. A stride that shares no factor with their number visits each once, and scatters the ducks. */
const FLOCK = { rows: 4, columns: 10, first: 26, stride: 17 };

export interface Projected {
  readonly title: string;
  /** Undefined while the room is not open. */
  readonly code: string | undefined;
  readonly server: string | undefined;
  readonly isOffline: boolean;
  readonly progress: ClassProgress;
}

/** Whether the page was reloaded with the projector's view showing. */
export function wasProjecting(): boolean {
  return history.state?.fullWindow === WINDOW;
}

/** Returns what brings it up to date, or undefined if it is already open. */
export function openProjector(): ((projected: Projected) => void) | undefined {
  const opened = openFullWindow(WINDOW, "A turma, para o projetor", "");
  if (!opened) return undefined;
  const { dialog } = opened;
  const title = Object.assign(html("h2", ""), { tabIndex: -1 });
  const door = html("div", "entrance");
  const flock = html("div", "flock");
  const planks = Array.from({ length: PLANKS }, () => html("i", ""));
  const news = html("p", "bridge-news");
  const headcount = html("p", "headcount");
  const scene = html(
    "div",
    "crossing",
    news,
    html("div", "bridge", ...planks),
    html("div", "castle"),
    flock,
    headcount,
  );
  // A dialog may not go full screen, but what is inside it may.
  const slide = html("div", "class-slide");
  const fill = (): unknown =>
    (document.fullscreenElement ? document.exitFullscreen() : slide.requestFullscreen?.())?.catch(() => undefined);
  const controls = [
    ...(document.fullscreenEnabled ? [button("plain", fill, "Tela cheia")] : []),
    button("plain", () => dialog.close(), "Fechar"),
  ];
  slide.append(html("header", "", title, ...controls), door, scene);
  dialog.append(slide);
  title.focus();

  let shownDoor: string | undefined;
  return ({ title: name, code, server, isOffline, progress: { joined, share } }) => {
    if (!dialog.open) return;
    setText(title, name);
    if (shownDoor !== `${code} ${server}`)
      door.replaceChildren(code ? roomDoor(code, server) : html("p", "room-door", "A sala não está aberta."));
    shownDoor = `${code} ${server}`;
    const laid = Math.floor(share * PLANKS);
    for (const [index, plank] of planks.entries()) plank.classList.toggle("laid", index < laid);
    news.replaceChildren(...bridgeNews(laid));
    // They cross together, so that no duck is ever seen to be behind.
    slide.classList.toggle("done", laid === PLANKS);
    fillFlock(flock, joined);
    const count = joined > 0 ? counted(joined, "aluno entrou", "alunos entraram") : "Esperando a turma…";
    setText(headcount, isOffline ? "Sem conexão. Podem continuar jogando." : count);
  };
}

function bridgeNews(laid: number): (Node | string)[] {
  if (laid === 0) return ["Cada desafio vencido ajuda a fazer a ponte"];
  if (laid === PLANKS) return ["A ponte está pronta. Parabéns, turma!"];
  const parts = [html("span", "", `${laid}`), html("span", "visually-hidden", "/"), html("span", "", `${PLANKS}`)];
  return ["A turma já fez ", html("b", "planks-laid", ...parts), " da ponte"];
}

function fillFlock(flock: HTMLElement, count: number): void {
  const places = FLOCK.rows * FLOCK.columns;
  const wanted = Math.min(count, places);
  while (flock.children.length > wanted) flock.lastChild?.remove();
  while (flock.children.length < wanted) {
    const place = (FLOCK.first + flock.children.length * FLOCK.stride) % places;
    const row = Math.floor(place / FLOCK.columns);
    const duck = html("i", "portrait");
    duck.style.setProperty("--row", `${row}`);
    duck.style.setProperty("--column", `${(place % FLOCK.columns) + (row % 2) / 2}`);
    flock.append(duck);
  }
}
