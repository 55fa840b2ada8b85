import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import type { StorageProblem } from "@core/shell/store";
import { button } from "@core/shell/widgets";
import { fileName } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { backupOf, MAX_BACKUP_BYTES, merged, readBackup } from "../gradebook/backup.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { gradebook, gradebookProblem } from "../gradebook/store.ts";
import { localTime } from "../words.ts";
import { filePicker } from "./file-picker.ts";
import { addressOf, type Frame } from "./page.ts";

const WARNINGS: Record<StorageProblem, string> = {
  unavailable: "Este navegador está cheio ou não deixa salvar. O que mudar agora se perde ao fechar a página.",
  damaged:
    "Não deu para ler as turmas: os dados estavam danificados, e foram postos de lado. Se tiver uma cópia de segurança, abra-a.",
  newer:
    "Uma versão mais nova do jogo salvou as suas turmas. Feche o jogo em todas as abas e abra-o de novo. Até lá, nada é salvo.",
};

export function saveBackupButton(): HTMLElement {
  const name = (): string => fileName(`turmas ${localTime(Date.now()).slice(0, 10)}`, "json");
  return button(
    "plain",
    () => download(name(), backupOf(gradebook()), "application/json"),
    "Baixar cópia de segurança",
  );
}

export function openBackupButton(frame: Frame): HTMLElement {
  return filePicker("Abrir uma cópia", ".json,application/json", async (file) => {
    if (file.size > MAX_BACKUP_BYTES)
      return frame.tell("O arquivo passa de 20 MB, e uma cópia de segurança é bem menor.");
    const text = await file.text().catch(() => "");
    const before = sizesOf(gradebook());
    if (!frame.change((latest) => merged(latest, readBackup(text)))) return;
    const [classes = 0, lessons = 0, games = 0] = sizesOf(gradebook()).map((size, index) =>
      Math.max(0, size - (before[index] ?? 0)),
    );
    frame.replace(addressOf());
    frame.redraw();
    frame.tell(
      `Cópia aberta. Entraram ${counted(classes, "turma")}, ${counted(lessons, "aula")} e ${counted(games, "entrega")}.`,
    );
  });
}

function sizesOf({ classes }: Gradebook): number[] {
  const lessons = classes.flatMap((schoolClass) => schoolClass.lessons);
  return [classes.length, lessons.length, lessons.flatMap(({ results }) => results).length];
}

/** It stays for as long as it is true. */
export function storageWarning(): HTMLElement[] {
  const problem = gradebookProblem();
  if (!problem) return [];
  const warning = html("p", "message trouble", html("span", "", WARNINGS[problem]));
  if (problem === "unavailable") warning.append(saveBackupButton());
  warning.setAttribute("role", "alert");
  return [warning];
}
