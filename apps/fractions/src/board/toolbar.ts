// The row of tools, at the foot of the board, where a teacher at a whiteboard can reach it.
import { html, setText } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { boardIcon, type Change, changeButton, group, type Host, pressedWhen, stepButton } from "./controls.ts";
import { isStacked, NEW_BOARD, SHAPES, type Shape, wholesOf, withCommonDenominator, withWholes } from "./model.ts";

const SHAPE_NAMES: Record<Shape, string> = { bar: "Barras", pie: "Pizzas", line: "Reta", ruler: "Barra e reta" };

export interface Commands {
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
  /** Undefined where the browser has no full screen. */
  readonly toggleFullScreen?: () => void;
  close(): void;
}

export function toolbar(host: Host, commands: Commands): HTMLElement {
  const tool = (emblem: Node, name: string, change: Change): HTMLElement =>
    changeButton(host, "bd-tool", change, emblem, name);
  const toggle = (emblem: Node, name: string, flag: "isComparing" | "showsDecimal" | "showsPercent"): HTMLElement =>
    pressedWhen(
      host,
      tool(emblem, name, (board) => ({ ...board, [flag]: !board[flag] })),
      (board) => board[flag],
    );
  const command = (emblem: Node, name: string, run: () => void, canRun = (): boolean => true): HTMLElement => {
    const element = button("bd-tool", run, emblem, name);
    host.follow(() => element.setAttribute("aria-disabled", String(!canRun())));
    return element;
  };
  const shapes = SHAPES.map((shape) =>
    pressedWhen(
      host,
      tool(boardIcon(shape), SHAPE_NAMES[shape], (board) => ({ ...board, shape })),
      (board) => board.shape === shape,
    ),
  );
  const overlay = tool(boardIcon("overlay"), "Sobrepor", (board) =>
    board.isComparing ? { ...board, isOverlaid: !board.isOverlaid } : undefined,
  );
  const { toggleFullScreen } = commands;
  const tools = html(
    "div",
    "bd-tools",
    group("", "Figura", ...shapes),
    wholesStepper(host),
    group(
      "",
      "Comparação",
      toggle(boardIcon("two"), "Duas frações", "isComparing"),
      pressedWhen(host, overlay, isStacked),
      tool(boardIcon("common"), "Igualar partes", withCommonDenominator),
    ),
    group(
      "",
      "Outras escritas",
      toggle(lettering("0,5"), "Decimal", "showsDecimal"),
      toggle(lettering("%"), "Porcentagem", "showsPercent"),
    ),
    group(
      "",
      "Quadro",
      command(boardIcon("undo"), "Desfazer", commands.undo, commands.canUndo),
      command(boardIcon("redo"), "Refazer", commands.redo, commands.canRedo),
      tool(boardIcon("reset"), "Recomeçar", ({ shape }) => ({ ...NEW_BOARD, shape })),
      ...(toggleFullScreen ? [command(boardIcon("full"), "Tela cheia", toggleFullScreen)] : []),
    ),
  );
  return html("div", "bd-toolbar", tools, command(boardIcon("close"), "Fechar", commands.close));
}

function lettering(text: string): HTMLElement {
  const element = html("span", "bd-icon", text);
  element.setAttribute("aria-hidden", "true");
  return element;
}

function wholesStepper(host: Host): HTMLElement {
  const [count, noun] = [html("span", "bd-icon"), html("span", "")];
  host.follow((board) => {
    setText(count, String(wholesOf(board)));
    setText(noun, wholesOf(board) === 1 ? "inteiro" : "inteiros");
  });
  const step = (name: string, by: 1 | -1): HTMLElement =>
    stepButton(host, name, by, (board) => withWholes(board, wholesOf(board) + by));
  return group(
    "",
    "Inteiros",
    step("Tirar um inteiro", -1),
    html("p", "bd-count", count, noun),
    step("Pôr mais um inteiro", 1),
  );
}
