import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button } from "@core/shell/widgets";
import { hashFor, ONE_FILE, withLesson } from "../lessons/carriers.ts";
import { encodeLesson } from "../lessons/code.ts";
import { type Lesson, titleOf } from "../lessons/lesson.ts";
import { worksheetsButton } from "../teaching-aids.ts";
import type { Desk } from "./desk.ts";
import { LONGEST_QR, project, qrCode } from "./qr-code.ts";
import { fileName, heading, labelled, sheet, textInput } from "./widgets.ts";

/** Past this, some messaging and mail programs cut a link short. */
const LONGEST_SAFE_LINK = 2000;

/** The ways to hand a lesson to a class. None needs an account or a server: the link and the file each hold all of it. */
export function sharePage(desk: Desk, lesson: Lesson, ownText: string | undefined, back: () => void): Node[] {
  const code = encodeLesson(lesson);
  const link = new URL(hashFor(code), location.href).href;
  async function saveFile(): Promise<void> {
    const page =
      ownText ??
      (await fetch(ONE_FILE).then(
        (reply) => (reply.ok ? reply.text() : ""),
        () => "",
      ));
    if (page) download(fileName(titleOf(lesson), "html"), withLesson(page, code), "text/html");
    else desk.tell("Não foi possível montar o arquivo. Verifique a conexão e tente de novo.");
  }
  const byFile = html(
    "section",
    "",
    html("h3", "", "Por arquivo, sem internet"),
    html("p", "note", "O jogo inteiro, com esta aula dentro. Copie para um pendrive e abra em qualquer navegador."),
    button("plain", saveFile, "Baixar o jogo em um arquivo"),
  );
  const onPaper = html(
    "section",
    "",
    html("h3", "", "Em papel"),
    worksheetsButton("Imprimir folhas", lesson, desk.tell),
  );
  const noLink = html("p", "note", "Este jogo está aberto de um arquivo, então não há link para enviar.");
  const isFile = location.protocol === "file:";
  const qr = isFile || link.length > LONGEST_QR ? undefined : qrCode(link);
  const ways = isFile ? [byFile, noLink] : [byCamera(qr, titleOf(lesson)), byLink(desk, link), byFile];
  return sheet(
    [
      heading("Enviar para a turma"),
      ...(qr ? [qr] : []),
      html("div", "ways", html("p", "lesson-name", `Aula: ${titleOf(lesson)}`), ...ways, onPaper),
    ],
    [button("plain", back, "Voltar"), button("main", () => desk.start(lesson), "JOGAR")],
    qr ? "with-qr" : "",
  );
}

function byLink(desk: Desk, link: string): HTMLElement {
  const field = textInput(link, () => undefined, { readOnly: true });
  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      desk.tell("Link copiado.");
    } catch {
      // A page served over plain HTTP, as in a classroom, may not use the clipboard.
      desk.tell("O link está selecionado. Use Copiar, ou Ctrl+C.");
    }
  }
  const warnings = [
    /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) &&
      "Este endereço só abre neste computador. Para a turma, abra o jogo pelo endereço da rede ou do site, ou envie o arquivo.",
    link.length > LONGEST_SAFE_LINK && "Alguns aplicativos cortam links tão longos. Se acontecer, envie o arquivo.",
  ];
  return html(
    "section",
    "",
    html("h3", "", "Por link"),
    html("p", "note", "A aula vai dentro do próprio link. Ninguém precisa de conta, e nada fica em um servidor."),
    html("div", "row", labelled("Link da aula", field, "grow"), button("plain", copy, "Copiar")),
    ...warnings.flatMap((warning) => (warning ? [html("p", "warning", warning)] : [])),
  );
}

function byCamera(qr: SVGElement | undefined, title: string): HTMLElement {
  const content = qr
    ? [
        button("plain", () => project(qr, title), "Mostrar o código em tela cheia"),
        html("p", "note", "A turma aponta a câmera do celular ou do tablet para o código."),
      ]
    : [html("p", "note", "São perguntas demais para um código que a câmera consiga ler. Use o link ou o arquivo.")];
  return html("section", "", html("h3", "", "Por código QR"), ...content);
}
