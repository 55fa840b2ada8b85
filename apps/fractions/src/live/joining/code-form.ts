import type { RoomClient } from "@core/room-protocol/client";
import { CODE_LENGTH, readCode } from "@core/room-protocol/code";
import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { CodeError, decodeLesson } from "../../lessons/code.ts";
import { codeProblem, joinProblem, NO_ROOMS } from "./words.ts";

const TITLE = "Qual é o código da sala?";
const UNREADABLE = "Não deu para abrir a aula dessa sala. Atualize a página e tente de novo.";
/** Room for a code that is pasted with spaces in it. */
const LONGEST_TYPED = 3 * CODE_LENGTH;

export interface Entrance {
  readonly room: string;
  /** The id of the lesson's assignment. */
  readonly lesson: number;
  /** The lesson, as it goes in a link. */
  readonly lessonCode: string;
}

/** Asks for a room's code over the whole page, and tries `given` at once. Undefined if the child gives up. */
export function askForRoom(
  client: RoomClient | undefined,
  given: string,
  signal: AbortSignal,
): Promise<Entrance | undefined> {
  const dialog = named(html("dialog", "chooser join"), client ? TITLE : "Sala ao vivo");
  const heading = Object.assign(html("h2", "", dialog.getAttribute("aria-label") ?? ""), { tabIndex: -1 });
  const message = Object.assign(html("p", "join-message", client ? "" : NO_ROOMS), { id: "join-message" });
  message.setAttribute("role", "status");
  let entrance: Entrance | undefined;
  const form =
    client &&
    codeForm(client, message, (found) => {
      entrance = found;
      dialog.close();
    });
  const leave = button("leave", () => dialog.close(), "Jogar sem sala");
  dialog.append(
    html("header", "", html("div", "portrait"), heading),
    form?.element ?? "",
    message,
    html("footer", "", leave),
  );
  document.body.append(dialog);
  dialog.showModal();
  if (form) form.start(given);
  else heading.focus();
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(entrance);
    }),
  );
}

function codeForm(
  client: RoomClient,
  message: HTMLElement,
  enter: (entrance: Entrance) => void,
): { element: HTMLElement; start(code: string): void } {
  const input = named(html("input", ""), "Código da sala");
  Object.assign(input, { maxLength: LONGEST_TYPED, autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
  input.placeholder = "•".repeat(CODE_LENGTH);
  const attributes = { autocapitalize: "characters", autocorrect: "off", "aria-describedby": message.id };
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  const element = html("form", "", input, button("go", undefined, "ENTRAR"));
  /** The code that the server is being asked about. A reply about any other is out of date. */
  let asking: string | undefined;

  function say(words: string, isProblem: boolean): void {
    setText(message, words);
    input.setAttribute("aria-invalid", String(isProblem));
  }

  async function submit(): Promise<void> {
    const reading = readCode(input.value);
    if (reading.problem) return say(codeProblem(reading), true);
    if (asking === reading.code) return;
    asking = reading.code;
    say("Procurando a sala…", false);
    const { reply, problem } = await client.find(reading.code);
    if (asking !== reading.code || !element.isConnected) return;
    asking = undefined;
    const lesson = reply && assignmentIn(reply.lesson);
    if (reply && lesson !== undefined) enter({ room: reply.room, lesson, lessonCode: reply.lesson });
    else say(reply ? UNREADABLE : joinProblem(problem), true);
  }

  input.addEventListener("input", () => {
    asking = undefined;
    const reading = readCode(input.value);
    if (reading.problem === "too-short") say("", false);
    else void submit();
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
  return {
    element,
    start(code): void {
      input.value = code.slice(0, LONGEST_TYPED);
      input.focus();
      if (code) void submit();
    },
  };
}

function assignmentIn(lessonCode: string): number | undefined {
  try {
    return decodeLesson(lessonCode).assignment?.id;
  } catch (error) {
    if (error instanceof CodeError) return undefined;
    throw error;
  }
}
