import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { labelled } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { type Collected, collectedFrom, type Place } from "../gradebook/collect.ts";
import { findLesson } from "../gradebook/gradebook.ts";
import { gradebook, receiveHandIns, watchGradebook } from "../gradebook/store.ts";
import { ChatTooLong, findHandIns, MAX_CHAT_CODES, MAX_CHAT_LENGTH } from "../hand-in/chat.ts";
import { Camera, textInPicture } from "./camera.ts";
import { filePicker } from "./file-picker.ts";
import type { Frame } from "./page.ts";
import { rollCall, strangerQuestions } from "./roll-call.ts";

const TOO_LONG = `A conversa é longa demais: o limite é de 2 milhões de letras e ${MAX_CHAT_CODES} códigos. Cole só os últimos dias.`;
const NO_CODE =
  "Não há nenhum código de entrega aqui. Um código começa com ILHA1-, e o aluno o recebe ao tocar em Entregar.";

/** Takes hand-ins from pasted text, a file or the camera, and says what became of each. */
export class Collector {
  readonly element: HTMLElement;
  readonly #frame: Frame;
  readonly #place: Place;
  readonly #outcome = html("div", "outcome");
  readonly #roll = html("div", "column");
  readonly #camera = new Camera(
    (text) => this.#take(text, "camera"),
    (problem) => this.#complain(problem),
  );
  readonly #stopWatching = watchGradebook(() => this.#drawRoll());

  constructor(frame: Frame, place: Place) {
    this.#frame = frame;
    this.#place = place;
    this.#outcome.setAttribute("role", "status");
    const box = Object.assign(html("textarea", ""), {
      rows: 4,
      spellcheck: false,
      placeholder: "Pode colar tudo, com datas, recados e repetições.",
    });
    const read = (): void => {
      // The chat has other people's words in it, and is not kept.
      if (this.#take(box.value)) box.value = "";
    };
    // A phone's keyboard pastes as if it were typing, and then she has the button.
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (this.#take(text) || text.length > MAX_CHAT_LENGTH) event.preventDefault();
    });
    const ways = html(
      "div",
      "row",
      button("main", read, "Ler os códigos"),
      this.#camera.button,
      filePicker("Abrir conversa ou foto", ".txt,text/plain,image/*", (file) => this.#open(file)),
    );
    const label = labelled("Cole aqui a conversa do WhatsApp, ou só os códigos", box);
    this.element = html(
      "div",
      "column",
      label,
      ways,
      html("div", "reading-codes", this.#camera.view, this.#outcome),
      this.#roll,
    );
    this.#drawRoll();
  }

  stop(): void {
    this.#camera.stop();
    this.#stopWatching();
  }

  async #open(file: File): Promise<void> {
    if (/\.zip$/i.test(file.name))
      return this.#complain("Este arquivo está compactado. Abra-o primeiro, e escolha o _chat.txt que há dentro.");
    const isPicture = file.type.startsWith("image/");
    if (!isPicture && file.size > 4 * MAX_CHAT_LENGTH) return this.#complain(TOO_LONG);
    const text = await (isPicture ? textInPicture(file) : file.text()).catch(() => undefined);
    if (text !== undefined) this.#take(text);
    else
      this.#complain(
        isPicture
          ? "Não deu para ler um código QR nesta foto. Tente mais de perto, sem reflexo."
          : "Não foi possível ler o arquivo.",
      );
  }

  /** Returns whether the text had any code. */
  #take(text: string, source?: "camera"): boolean {
    try {
      const found = findHandIns(text);
      const handIns = found.flatMap(({ reading }) => ("handIn" in reading ? [reading.handIn] : []));
      const receipts = receiveHandIns(handIns, this.#place.classId);
      if (found.length === 0) this.#complain(NO_CODE);
      else this.#show(collectedFrom(gradebook(), found, receipts, this.#place), source && handIns[0]?.name);
      return found.length > 0;
    } catch (error) {
      if (!(error instanceof ChatTooLong)) throw error;
      this.#complain(TOO_LONG);
      return false;
    }
  }

  /** `shownBy` is the pupil in front of the camera, who waits to see her name. */
  #show({ names, repeated, elsewhere, problems }: Collected, shownBy?: string): void {
    const news = shownBy
      ? `Recebido: ${names[0]}`
      : `${counted(names.length, "aluno com entrega nova", "alunos com entregas novas")}.`;
    const repeats = shownBy
      ? `${shownBy} já tinha entregado.`
      : `${counted(repeated, "código repetido", "códigos repetidos")}: cada partida conta uma vez só.`;
    const list = (className: string, title: string, lines: readonly string[]): HTMLElement[] =>
      lines.length > 0
        ? [html("div", className, html("b", "", title), html("ul", "", ...lines.map((line) => html("li", "", line))))]
        : [];
    this.#tell(
      ...(names.length > 0 ? [html("p", "good-news", news)] : []),
      ...(repeated > 0 ? [html("p", "note", repeats)] : []),
      ...list("warning", "Guardado em outra aula:", elsewhere),
      ...list("warning faults", `${counted(problems.length, "código não entrou", "códigos não entraram")}:`, problems),
    );
  }

  #complain(problem: string): void {
    this.#tell(html("p", "warning", problem));
  }

  #tell(...parts: readonly Node[]): void {
    this.#outcome.replaceChildren(...parts);
    this.#outcome.scrollIntoView({ block: "nearest" });
  }

  #drawRoll(): void {
    const schoolClass = gradebook().classes.find(({ id }) => id === this.#place.classId);
    const found = findLesson(gradebook(), this.#place.lessonId ?? 0);
    this.#roll.replaceChildren(
      ...(schoolClass ? strangerQuestions(this.#frame, schoolClass) : []),
      ...(found ? [rollCall(found.schoolClass, found.lesson)] : []),
    );
  }
}
