import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button } from "@core/shell/widgets";
import { hashFor, ONE_FILE, TEACHER_HASH, withLesson } from "../lessons/carriers.ts";
import { encodeLesson } from "../lessons/code.ts";
import { type AnyLesson, type Lesson, titleOf } from "../lessons/lesson.ts";
import { worksheetsButton } from "../teaching-aids.ts";
import type { ClassroomFrame } from "./frame.ts";
import { LONGEST_QR, project, qrCode } from "./qr-code.ts";
import { copyFrom, fileName, heading, labelled, sheet, textInput } from "./widgets.ts";

/** Past this, some messaging and mail programs cut a link short. */
const LONGEST_SAFE_LINK = 2000;

export function sharePage(
  frame: ClassroomFrame,
  lesson: Lesson,
  ownText: string | undefined,
  back: () => void,
): Node[] {
  const { qr, ways } = waysToShare(frame, lesson, ownText);
  const forResults = html(
    "section",
    "",
    html("h3", "", "Para receber os resultados"),
    html("p", "note", "Enviada daqui, a aula não devolve nada. Na área do professor, cada aluno entrega a sua."),
    button("plain", () => location.assign(TEACHER_HASH), "Abrir a área do professor"),
  );
  return sheet(
    [
      heading("Enviar para a turma"),
      ...(qr ? [qr] : []),
      html("div", "ways", html("p", "lesson-name", `Aula: ${titleOf(lesson)}`), ...ways, forResults),
    ],
    [button("plain", back, "Voltar"), button("main", () => frame.start(lesson), "JOGAR")],
    qr ? "with-qr" : "",
  );
}

/** The ways to hand a lesson to a class. None needs an account or a server: the link and the file each hold all of it. */
export function waysToShare(
  frame: Pick<ClassroomFrame, "tell">,
  lesson: AnyLesson,
  ownText: string | undefined,
): { qr: SVGElement | undefined; ways: HTMLElement[] } {
  const code = encodeLesson(lesson);
  const address = new URL(hashFor(code), location.href).href;
  async function saveFile(): Promise<void> {
    const page =
      ownText ??
      (await fetch(ONE_FILE).then(
        (reply) => (reply.ok ? reply.text() : ""),
        () => "",
      ));
    if (page) download(fileName(titleOf(lesson), "html"), withLesson(page, code), "text/html");
    else frame.tell("Não foi possível montar o arquivo. Verifique a conexão e tente de novo.");
  }
  const byFile = html(
    "section",
    "",
    html("h3", "", "Por arquivo, sem internet"),
    html("p", "note", "O jogo inteiro, com esta aula dentro. Copie para um pendrive e abra em qualquer navegador."),
    button("plain", saveFile, "Baixar o jogo em um arquivo"),
  );
  const noLink = html("p", "note", "Este jogo está aberto de um arquivo, então não há link para enviar.");
  const isFile = location.protocol === "file:";
  const qr = isFile || address.length > LONGEST_QR ? undefined : qrCode(address);
  const ways = isFile ? [byFile, noLink] : [byCamera(qr, titleOf(lesson)), byLink(frame, address), byFile];
  if (!("islands" in lesson))
    ways.push(html("section", "", html("h3", "", "Em papel"), worksheetsButton("Imprimir folhas", lesson, frame.tell)));
  return { qr, ways };
}

function byLink(frame: Pick<ClassroomFrame, "tell">, address: string): HTMLElement {
  const field = textInput(address, () => undefined, { readOnly: true });
  const copy = (): void =>
    frame.tell(copyFrom(field) ? "Link copiado." : "O link está selecionado. Use Copiar, ou Ctrl+C.");
  const warnings = [
    /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) &&
      "Este endereço só abre neste computador. Para a turma, abra o jogo pelo endereço da rede ou do site, ou envie o arquivo.",
    address.length > LONGEST_SAFE_LINK && "Alguns aplicativos cortam links tão longos. Se acontecer, envie o arquivo.",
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
