// Who is playing, and how her progress changes hands. Nothing is ever given to a child without asking whether it is hers.
import { standingOf } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { randomId } from "@core/shell/seed";
import { chooseChild, chooseNobody, listChildren } from "../children/children.ts";
import { askWhoPlays } from "../children/chooser.ts";
import { nameKey } from "../children/names.ts";
import { counted } from "../counted.ts";
import { type Belongings, fileOf, readFile } from "./saves/file.ts";
import { nameOf, type Saves } from "./saves/saves.ts";
import { type Choice, choiceScreen, playersScreen } from "./screens/choices.ts";
import type { Screens } from "./screens/screens.ts";

export interface MapAccess {
  readonly saves: Saves;
  readonly screens: Screens;
  /** Shows her map. */
  enter(player: string): void;
  /** Goes back to whatever was showing before. */
  cancel(): void;
  /** Aborts when the page moves on. */
  readonly signal: AbortSignal;
}

/** Practice and lessons go by the device's current child, so that follows the choice made here. */
function become({ enter }: MapAccess, player: string): void {
  const name = nameOf(player);
  if (name) chooseChild(name);
  else chooseNobody();
  enter(player);
}

function starsOf({ profile }: Pick<Belongings, "profile">): string {
  return counted(standingOf(profile).stars, "estrela");
}

export function askWho(access: MapAccess): void {
  const { saves, screens, cancel, signal } = access;
  const type = async (): Promise<void> => {
    const child = await askWhoPlays({ signal });
    if (child) access.enter(child.id);
  };
  screens.show(
    playersScreen(
      saves.returning(),
      (id) => become(access, id),
      ["Começar do zero", (): void => become(access, randomId())],
      ["Escrever meu nome", type],
      ["Voltar", cancel],
    ),
  );
}

/** Puts a name to progress that was made without one. */
export async function askName(access: MapAccess, nameless: string): Promise<void> {
  const { saves, screens, enter, signal } = access;
  const child = await askWhoPlays({ subtitle: "Suas estrelas ficam guardadas com o seu nome.", signal });
  if (!child) return;
  const join = (): void => {
    saves.move(nameless, child.id);
    become(access, child.id);
  };
  if (!saves.hasPlayed(child.id) && saves.progress(child.id).asked === 0) return join();
  chooseNobody();
  screens.show(
    choiceScreen(
      "É você?",
      `${child.name} já joga neste aparelho, e tem ${starsOf(saves.player(child.id))}.`,
      ["Sou eu: juntar tudo", join],
      ["Não sou eu", (): void => enter(nameless)],
    ),
  );
}

/** Only for progress with no name. A child who has one deletes hers with the rest of her data. */
export function askToErase(access: MapAccess, nameless: string): void {
  const { saves, screens, cancel } = access;
  const erase = (): void => {
    saves.forget(nameless);
    become(access, randomId());
  };
  const words = `Ele tem ${starsOf(saves.player(nameless))}. Depois de apagar, não dá para voltar atrás.`;
  const screen = choiceScreen("Apagar este progresso?", words, ["Não, guardar", cancel], ["Sim, apagar", erase]);
  screens.show({ ...screen, back: cancel });
}

export function exportProgress(saves: Saves, player: string): void {
  const { name, text } = fileOf(saves.belongings(player));
  download(name, text, "application/json");
}

export function importProgress(access: MapAccess, current: string): void {
  const input = Object.assign(html("input", ""), { type: "file" });
  input.addEventListener("change", async () => {
    const reading = input.files?.[0] && (await readFile(input.files[0]));
    if (!reading || access.signal.aborted) return;
    if ("belongings" in reading) return offerImport(access, current, reading.belongings);
    const again: Choice = ["Escolher outro arquivo", (): void => importProgress(access, current)];
    access.screens.show(
      choiceScreen("Não deu para abrir", `${reading.fault} Nada foi alterado.`, again, ["Voltar", access.cancel]),
    );
  });
  input.click();
}

function offerImport(access: MapAccess, current: string, belongings: Belongings): void {
  const { saves, screens, cancel } = access;
  const { name } = belongings;
  const giveTo = (player: string): void => {
    saves.receive(player, belongings);
    become(access, player);
  };
  const found = `O arquivo ${name ? `é de ${name}` : "não tem nome"}, e traz ${starsOf(belongings)}.`;
  const apart = (label: string): Choice => [label, (): void => giveTo(randomId())];
  const namesake = listChildren().find((child) => nameKey(child.name) === nameKey(name));
  const ask = (words: string, ...choices: Choice[]): void =>
    screens.show(choiceScreen("Abrir progresso", `${found} ${words}`, ...choices, ["Cancelar", cancel]));
  if (namesake) {
    const words = `Aqui já joga ${namesake.name}, com ${starsOf(saves.player(namesake.id))}.`;
    ask(words, ["É a mesma pessoa: juntar", (): void => giveTo(namesake.id)], apart("É outra pessoa"));
  } else if (name) {
    ask("", [`Jogar como ${name}`, (): void => giveTo(chooseChild(name).id)]);
  } else {
    ask("De quem ele é?", ["É meu: juntar ao que já tenho", (): void => giveTo(current)], apart("É de outra pessoa"));
  }
}
