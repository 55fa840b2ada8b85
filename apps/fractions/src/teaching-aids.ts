// The buttons that load the worksheets and the board.
import { button } from "@core/shell/widgets";
import type { Printable } from "./worksheets/questions.ts";

const NOT_LOADED = "Não foi possível abrir esta parte. Verifique a conexão e recarregue a página.";

type Tell = (message: string) => void;

export function worksheetsButton(label: string, lesson: Printable | undefined, tell: Tell): HTMLElement {
  const open = (): Promise<void> =>
    import("./worksheets/worksheets.ts").then(
      ({ openWorksheets }) => openWorksheets(lesson),
      () => tell(NOT_LOADED),
    );
  return button("plain", open, label);
}

export function boardButton(tell: Tell): HTMLElement {
  const open = (): Promise<void> =>
    import("./board/board.ts").then(
      ({ openBoard }) => openBoard(),
      () => tell(NOT_LOADED),
    );
  return button("plain", open, "Abrir o quadro de frações");
}
