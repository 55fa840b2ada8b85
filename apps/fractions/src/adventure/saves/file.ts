// One child's progress as a file, to keep or to take to another device.
import { type Progress, parseProgress } from "@core/fractions";
import { type Profile, parseProfile, type State } from "@core/fractions/adventure";
import { newestVersion } from "@core/kit";
import { checkedBy, readVersioned, type Versioned } from "@core/shell/store-format";
import * as v from "valibot";
import { MAX_NAME_LENGTH, nameKey, tidyName } from "../../children/names.ts";
import { UNFINISHED_STATE } from "./formats.ts";

const KIND = "ilha-das-fracoes-progress";
/** Several times the size of a file with every level unfinished. */
const MOST_BYTES = 2_000_000;

/** All that is one child's own. */
export interface Belongings {
  /** Empty for one who has given none. */
  readonly name: string;
  readonly profile: Profile;
  readonly progress: Progress;
  readonly unfinished: readonly State[];
}

export const PROGRESS_FILE: Versioned<Belongings> = {
  upgrades: [],
  schema: v.object({
    name: v.pipe(v.string(), v.transform(tidyName), v.maxLength(MAX_NAME_LENGTH)),
    profile: checkedBy(parseProfile),
    progress: checkedBy(parseProgress),
    unfinished: v.array(UNFINISHED_STATE),
  }),
};

const ENVELOPE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(KIND), version: v.number(), data: v.optional(v.unknown()) }),
);

const FAULTS = {
  foreign: "Este não é um arquivo de progresso das ilhas. Procure um com nome como “ilhas-ana.json”.",
  damaged: "Este arquivo de progresso está danificado ou incompleto. Guarde outro no aparelho de onde ele veio.",
  newer: "Este arquivo veio de uma versão mais nova do jogo. Atualize o jogo e tente de novo.",
  large: "Este arquivo é grande demais para ser um progresso das ilhas.",
  unreadable: "Não foi possível ler este arquivo.",
};

export type FileReading = { readonly belongings: Belongings } | { readonly fault: string };

export function fileOf(data: Belongings): { name: string; text: string } {
  const owner = nameKey(data.name).replace(/[^a-z\d]+/g, "-");
  const text = JSON.stringify({ format: KIND, version: newestVersion(PROGRESS_FILE.upgrades), data });
  return { name: `ilhas-${owner || "sem-nome"}.json`, text };
}

export async function readFile(file: Blob): Promise<FileReading> {
  if (file.size > MOST_BYTES) return { fault: FAULTS.large };
  return file.text().then(readText, () => ({ fault: FAULTS.unreadable }));
}

export function readText(text: string): FileReading {
  const { success, output } = v.safeParse(ENVELOPE, text);
  if (!success) return { fault: text.includes(KIND) ? FAULTS.damaged : FAULTS.foreign };
  const reading = readVersioned(PROGRESS_FILE, output.version, output.data);
  return reading.kind === "read" ? { belongings: reading.data } : { fault: FAULTS[reading.kind] };
}
