// The two fractions in large numerals, with the sign between them.
import { html, setText } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { spoken } from "../speech.ts";
import { typeset } from "../typesetting.ts";
import { changeButton, group, type Host, SIDE_NAMES, stepButton } from "./controls.ts";
import {
  type Board,
  type Figure,
  MOST,
  type Side,
  signOf,
  simplified,
  split,
  wholesOf,
  withDenominator,
  withFigure,
  withNumerator,
} from "./model.ts";
import { readingsOf } from "./readings.ts";

const SIGN_WORDS = { "<": "menor que", "=": "igual a", ">": "maior que" };

interface Term {
  readonly name: string;
  readonly of: (figure: Figure) => number;
  readonly change: typeof withNumerator;
  /** The least and the most that it can be, beside the other term. */
  readonly range: (figure: Figure) => [number, number];
}

const TERMS: readonly Term[] = [
  {
    name: "numerador",
    of: ({ shaded }) => shaded.length,
    change: withNumerator,
    range: ({ parts }) => [0, parts * MOST.wholes],
  },
  {
    name: "denominador",
    of: ({ parts }) => parts,
    change: withDenominator,
    range: ({ shaded }) => [Math.max(1, Math.ceil(shaded.length / MOST.wholes)), MOST.parts],
  },
];

export function sentence(host: Host): HTMLElement {
  const sign = changeButton(host, "bd-sign", (board) => ({ ...board, showsSign: !board.showsSign }));
  const second = card(host, 1);
  host.follow((board) => {
    sign.hidden = second.hidden = !board.isComparing;
    sign.classList.toggle("bd-covered", !board.showsSign);
    setText(sign, board.showsSign ? signOf(board) : "?");
    sign.title = board.showsSign ? "Esconder o sinal" : "Revelar o sinal";
    named(sign, board.showsSign ? `${SIGN_WORDS[signOf(board)]}. ${sign.title}` : sign.title);
  });
  return html("div", "bd-sentence stacked", card(host, 0), sign, second);
}

/** What a screen reader says of a fraction. Like the screen, it keeps a hidden one to itself. */
export function inWords({ shaded, parts, isHidden }: Figure): string {
  return isHidden ? "fração escondida" : spoken(`${shaded.length}/${parts}`);
}

export function sentenceInWords(board: Board): string {
  const [first = "", second] = board.figures.map(inWords);
  return board.isComparing ? `${first} ${board.showsSign ? SIGN_WORDS[signOf(board)] : "e"} ${second}` : first;
}

function card(host: Host, side: Side): HTMLElement {
  const flip = (board: Board): Board => withFigure(board, side, { isHidden: !board.figures[side].isHidden });
  const hide = changeButton(host, "", flip);
  const cover = named(changeButton(host, "bd-covered", flip, "?"), "Revelar a fração");
  const fields = TERMS.map((term) => field(host, side, term));
  const numerals = html("div", "bd-numerals", ...fields, cover);
  const readings = html("p", "bd-readings");
  const steps = TERMS.flatMap(({ name, of, change }) =>
    ([-1, 1] as const).map((by) =>
      stepButton(host, `${by > 0 ? "Aumentar" : "Diminuir"} o ${name}`, by, (board) =>
        change(board, side, of(board.figures[side]) + by),
      ),
    ),
  );
  const tools = html(
    "div",
    "bd-cuts",
    ...[2, 3].map((cuts) => changeButton(host, "", (board) => split(board, side, cuts), `Cortar em ${cuts}`)),
    changeButton(host, "", (board) => simplified(board, side), "Simplificar"),
    hide,
  );
  host.follow((board) => {
    const figure = board.figures[side];
    const wasOnCover = document.activeElement === cover;
    cover.hidden = !figure.isHidden;
    if (wasOnCover && cover.hidden) hide.focus();
    for (const input of fields) input.hidden = figure.isHidden;
    numerals.classList.toggle("bd-long", !figure.isHidden && Math.max(figure.parts, figure.shaded.length) > 99);
    setText(hide, figure.isHidden ? "Mostrar" : "Esconder");
    // It keeps its room whenever it may be needed, so that the figures do not move in mid-stroke.
    readings.classList.toggle("bd-unused", !board.showsDecimal && !board.showsPercent && wholesOf(board) === 1);
    readings.replaceChildren(...(figure.isHidden ? [] : readingsOf(board, figure)).map((text) => typeset(text)));
  });
  return group(
    `bd-card bd-side-${side}`,
    SIDE_NAMES[side],
    numerals,
    html("div", "bd-steps", ...steps),
    tools,
    readings,
  );
}

/** A large numeral that can be typed over. */
function field(host: Host, side: Side, { name, of, change, range }: Term): HTMLInputElement {
  const input = Object.assign(named(html("input", ""), name), {
    inputMode: "numeric",
    maxLength: 3,
    autocomplete: "off",
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    host.apply((board) => change(board, side, of(board.figures[side]) + by));
  });
  input.addEventListener("change", () =>
    host.apply((board) => {
      const changed = /^\s*\d+\s*$/.test(input.value) ? change(board, side, Number(input.value)) : undefined;
      const [least, most] = range(board.figures[side]);
      if (!changed) host.tell(`Aqui o ${name} vai de ${least} a ${most}. No quadro cabem ${MOST.wholes} inteiros.`);
      return changed;
    }),
  );
  host.follow((board) => {
    input.value = String(of(board.figures[side]));
  });
  return input;
}
