import { counted } from "../../../generator/wording.ts";
import type { Box } from "../../../platformer/world.ts";
import type { Answer, Control, Errand, Mechanic, Move } from "../mechanic.ts";
import { judge } from "./judge.ts";
import { type CutProblem, firstOf, sizesOf, sum } from "./problem.ts";
import { REVEAL, script, showTicks } from "./rides.ts";
import { STATIONS } from "./sites.ts";

/** The most pieces that a plate holds. No log has more. */
const MOST_TAKEN = 12;
const STATION_WIDTH = 56;
const BELLS = {
  raft: { verb: "Navegar", label: "Montar a jangada e navegar" },
  ladder: { verb: "Subir", label: "Montar a escada e subir" },
  cake: { verb: "Servir", label: "Servir um prato igual a este para cada patinho" },
};

export const CUT: Mechanic<CutProblem> = {
  blank: ({ parts }) => [parts],
  allows,
  controls,
  use,
  status,
  judge,
  solution: ({ model }) => model,
  errand,
  revealTicks: ({ problem }) => REVEAL[problem.craft],
  showTicks,
  script,
};

function allows(problem: CutProblem, [parts = -1, ...pieces]: Answer): boolean {
  if (parts !== problem.parts && (parts < 1 || parts > problem.mostParts)) return false;
  const count = problem.wholes * sizesOf(problem, parts).length;
  return pieces.length <= MOST_TAKEN && new Set(pieces).size === pieces.length && pieces.every((i) => i < count);
}

function areaOf(x: number, width: number): Box {
  return { x: Math.round(x), y: -60, width: Math.round(width), height: 60 };
}

function station(id: keyof typeof STATIONS, verb: string, label: string): Control {
  return { id, verb, label, area: areaOf(STATIONS[id] - STATION_WIDTH / 2, STATION_WIDTH) };
}

function controls(problem: CutProblem, [parts = 1, ...pieces]: Answer): Control[] {
  const { craft, mostParts } = problem;
  const cut = station(
    "cut",
    craft === "cake" ? "Cortar" : "Serrar",
    `Cortar em ${Math.max(parts + 1, 2)} partes iguais`,
  );
  const glue = station("glue", "Juntar", parts > 2 ? `Voltar a ${parts - 1} partes iguais` : "Juntar tudo de novo");
  return [
    ...(parts < mostParts ? [cut] : []),
    ...(mostParts > 0 && parts !== 1 ? [glue] : []),
    ...(craft === "cake" ? cakeControls : pieceControls)(problem, parts, pieces),
    ...(pieces.length > 0 ? [station("go", BELLS[craft].verb, BELLS[craft].label)] : []),
  ];
}

function pieceControls(problem: CutProblem, parts: number, taken: Answer): Control[] {
  const { wholes, left, length, pitch } = problem;
  const sizes = sizesOf(problem, parts);
  const scale = length / sum(sizes);
  return firstOf(wholes * sizes.length).map((piece) => {
    const [whole, index] = [Math.floor(piece / sizes.length), piece % sizes.length];
    const verb = taken.includes(piece) ? "Devolver" : "Pegar";
    const area = areaOf(left + whole * pitch + sum(sizes.slice(0, index)) * scale, (sizes[index] ?? 0) * scale);
    return { id: `piece-${piece}`, verb, label: `${verb} o pedaço ${piece + 1}`, area };
  });
}

/** A round cake's slices do not lie side by side, so each cake gives its next one, and the plate takes the last back. */
function cakeControls({ wholes, left, length, pitch }: CutProblem, parts: number, taken: Answer): Control[] {
  const cakes = firstOf(wholes)
    .filter((cake) => taken.length < MOST_TAKEN && nextSlice(cake, parts, taken) !== undefined)
    .map((cake) => ({
      id: `cake-${cake}`,
      verb: "Pegar",
      label: `Pôr no prato uma fatia do bolo ${cake + 1}`,
      area: areaOf(left + cake * pitch, length),
    }));
  return taken.length > 0 ? [...cakes, station("plate", "Devolver", "Tirar uma fatia do prato")] : cakes;
}

function nextSlice(cake: number, parts: number, taken: Answer): number | undefined {
  return firstOf(parts)
    .map((slice) => cake * parts + slice)
    .find((slice) => !taken.includes(slice));
}

/** Cutting again puts back all that was taken. */
function use(_: CutProblem, draft: Answer, control: string): Move {
  const [parts = 1, ...taken] = draft;
  const [kind, number] = control.split("-");
  if (kind === "cut") return { draft: [Math.max(parts + 1, 2)] };
  if (kind === "glue") return { draft: [Math.max(parts - 1, 1)] };
  if (kind === "plate") return { draft: draft.slice(0, -1) };
  if (kind === "go") return { draft, commit: true };
  const piece = (kind === "cake" ? nextSlice(Number(number), parts, taken) : Number(number)) ?? 0;
  return { draft: taken.includes(piece) ? [parts, ...taken.filter((other) => other !== piece)] : [...draft, piece] };
}

function status(problem: CutProblem, [parts = 1, ...taken]: Answer): string {
  const each = problem.wholes > 1 ? "Cada inteiro" : "O inteiro";
  const cut =
    parts === 1 ? "sem cortes" : `em ${parts > 0 ? `${parts} partes iguais` : `${problem.uneven.length} pedaços`}`;
  return `${each} está ${cut}. Você pegou ${counted(taken.length, problem.craft === "cake" ? "fatia" : "pedaço")}.`;
}

function errand(problem: CutProblem, draft: Answer, wanted: Answer): Errand {
  const id = nextControl(problem, draft, wanted);
  const area = controls(problem, draft).find((control) => control.id === id)?.area;
  return { x: area ? area.x + area.width / 2 : STATIONS.go, y: 0, acts: true };
}

function nextControl({ craft }: CutProblem, [parts = 1, ...taken]: Answer, [goal = 1, ...pieces]: Answer): string {
  if (parts !== goal) return parts < goal && goal > 1 ? "cut" : "glue";
  const missing = pieces.find((piece) => !taken.includes(piece));
  if (craft === "cake") {
    if (taken.length === pieces.length) return "go";
    return taken.length > pieces.length ? "plate" : `cake-${Math.floor((missing ?? 0) / parts)}`;
  }
  const piece = missing ?? taken.find((other) => !pieces.includes(other));
  return piece === undefined ? "go" : `piece-${piece}`;
}
