// The row of buttons over the map, and the menu that one of them opens.
import { html } from "@core/shell/dom";
import { homeAddress } from "@core/shell/home";
import { button, named } from "@core/shell/widgets";
import type { Campaign } from "./campaign.ts";
import { glyph } from "./drawings/icons.ts";
import { nameOf } from "./saves/saves.ts";
import { type Choice, choiceScreen, NAMELESS } from "./screens/choices.ts";
import type { LevelList } from "./visit.ts";
import { askName, askToErase, askWho, exportProgress, importProgress, type MapAccess } from "./who-plays.ts";

interface ToolActions {
  readonly mute: HTMLElement;
  /** Called at each press, since its signal is that of the latest move. */
  access(): MapAccess;
  leave(): void;
  finish(list: LevelList): void;
  dress(): void;
  retell(): void;
}

export function mapTools(campaign: Campaign, list: LevelList | undefined, actions: ToolActions): HTMLElement[] {
  const name = nameOf(campaign.player) || NAMELESS;
  const who = list
    ? html("p", "who", html("span", "", name))
    : button("who", () => askWho(actions.access()), html("span", "", name), html("small", "", "trocar"));
  const isDone = list && campaign.next() === undefined;
  return [
    tool("Voltar", glyph("back"), actions.leave),
    isDone ? button("go", () => actions.finish(list), list.done[0]) : who,
    tool("Guarda-roupa", glyph("hat"), actions.dress),
    ...(list ? [] : [tool("Menu", glyph("menu"), () => showMenu(campaign.player, actions))]),
    actions.mute,
  ];
}

function tool(name: string, picture: Node, act: () => void): HTMLElement {
  return Object.assign(named(button("tool", act, picture), name), { title: name });
}

function showMenu(player: string, actions: ToolActions): void {
  const access = actions.access();
  const [name, home] = [nameOf(player), homeAddress()];
  const choices: (Choice | false)[] = [
    ["Voltar ao mapa", access.cancel],
    !name && ["Pôr o meu nome", (): void => void askName(access, player)],
    ["Meu progresso", (): void => showKeeping(player, actions)],
    ["Rever a história", actions.retell],
    home !== undefined && ["Todos os jogos", (): void => location.assign(home)],
  ];
  const words = "As suas estrelas ficam guardadas neste navegador.";
  const screen = choiceScreen(name || NAMELESS, words, ...choices.filter((choice) => choice !== false));
  access.screens.show({ ...screen, back: access.cancel });
}

function showKeeping(player: string, actions: ToolActions): void {
  const access = actions.access();
  const erase: Choice[] = nameOf(player) ? [] : [["Apagar este progresso", (): void => askToErase(access, player)]];
  access.screens.show(
    choiceScreen(
      "Meu progresso",
      "Com um arquivo, você leva as estrelas para outro aparelho.",
      ["Guardar em um arquivo", (): void => exportProgress(access.saves, player)],
      ["Abrir um arquivo", (): void => importProgress(access, player)],
      ...erase,
      ["Voltar ao mapa", access.cancel],
    ),
  );
}
