import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import type { Child } from "../children/children.ts";
import { LONGEST_QR, qrCode } from "../classroom/qr-code.ts";
import { copyFrom, heading } from "../classroom/widgets.ts";
import { roomNote } from "./in-room.ts";
import { outboxOf } from "./outbox.ts";

/** In characters. A laptop's camera resolves little, so several codes go into one QR only up to this. */
const LONGEST_SHARED_QR = 220;
/** Her first games of a lesson, which count most, and her latest. */
const MOST_CODES = 40;

export interface Onward {
  /** Gives the machine to another pupil. */
  next?(): void;
  /** She has come back to a lesson that she has finished, and may play it again. */
  again?(): void;
  /** She has closed it in any other way. */
  back?(): void;
}

/** Shows all that a child has played of one lesson, as a message to send and as a QR code. */
export function showHandIn(child: Child, lesson: number, { next, again, back }: Onward = {}): void {
  const all = outboxOf(child.id, lesson).reverse();
  const games = all.filter((_, index) => index < MOST_CODES / 2 || index >= all.length - MOST_CODES / 2);
  const title = games.at(-1)?.title ?? "";
  const codes = games.map(({ code }) => code);
  const text = [`${child.name} entregou “${title}”:`, ...codes].join("\n");
  const message = named(
    Object.assign(html("textarea", ""), { readOnly: true, value: text, rows: 4 }),
    "Mensagem com o código",
  );
  const status = html("p", "sent");
  status.setAttribute("role", "status");
  const copy = (): void =>
    setText(status, copyFrom(message) ? "Copiado! Agora cole na conversa." : "Use Copiar, ou Ctrl+C.");
  // Closing the list of apps is no fault.
  const share = (): unknown => navigator.share?.({ text }).catch(() => undefined);
  const listening = new AbortController();
  const { signal } = listening;
  const leave = (then?: () => void): void => {
    listening.abort();
    dialog.close();
    dialog.remove();
    then?.();
  };
  const isPartial = !games.some(({ handIn }) => handIn.play.isOver);
  const top = heading(again ? "Você já fez esta aula" : "Entregue a sua aula");
  const words = html(
    "div",
    "words",
    top,
    html("p", "lesson-name", `${child.name} · ${title}`),
    roomNote(),
    html("p", "note", "Mostre o código à câmera de quem ensina, ou envie a mensagem."),
    ...(isPartial
      ? [html("p", "warning", "Você ainda não terminou. Pode entregar assim, e de novo quando terminar.")]
      : []),
    html(
      "div",
      "row",
      button("main", copy, "Copiar"),
      ...("share" in navigator ? [button("main", share, "Enviar…")] : []),
      status,
    ),
    html("div", "field", message),
  );
  const footer = [
    again ? button("plain", () => leave(again), "Jogar de novo") : button("plain", () => leave(back), "Voltar"),
    ...(next ? [button("plain", () => leave(next), "Próximo aluno")] : []),
  ];
  const page = html(
    "div",
    "page",
    html("div", "scroll", html("div", "sheet", words, qrPages(codes))),
    html("div", "footer", ...footer),
  );
  const dialog = named(html("dialog", "classroom hand-in", page), "Entregar");
  addEventListener("hashchange", () => leave(), { signal });
  dialog.addEventListener("close", () => leave(back), { signal });
  document.body.append(dialog);
  dialog.showModal();
  top.focus();
}

function qrPages(codes: readonly string[]): HTMLElement {
  const texts: string[] = [];
  for (const code of codes) {
    const fits = texts.length > 0 && `${texts.at(-1)} ${code}`.length <= LONGEST_SHARED_QR;
    texts.push(fits ? `${texts.pop()} ${code}` : code);
  }
  const holder = html("div", "");
  let shown = -1;
  const turn = (): void => {
    shown = (shown + 1) % texts.length;
    const text = texts[shown] ?? "";
    holder.replaceChildren(
      text.length > LONGEST_QR
        ? html("p", "note", "Este código é longo demais para a câmera. Envie a mensagem.")
        : qrCode(text, "Código QR da entrega"),
    );
    setText(onward, `Código ${shown + 1} de ${texts.length}: ver o próximo`);
  };
  const onward = button("plain", turn);
  turn();
  return texts.length > 1 ? html("div", "codes several", holder, onward) : html("div", "codes", holder);
}
