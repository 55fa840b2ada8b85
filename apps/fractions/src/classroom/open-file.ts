import { PACK_LIMITS, PackError } from "@core/fractions/packs";
import type { Incoming } from "./incoming.ts";

type Opened = { readonly source: Incoming["source"] } | { readonly refusal: string };

const TOO_LARGE = "O arquivo é grande demais: o limite é 1 MB de texto. Copie só as perguntas e use “Colar perguntas”.";
const NOT_UTF8 =
  "Este arquivo não é um texto em UTF-8, e seus acentos sairiam trocados. Abra aqui a própria planilha (.xlsx), ou copie as perguntas e use “Colar perguntas”.";
const NO_READER =
  "Não foi possível carregar o leitor de planilhas. Verifique a conexão e recarregue a página, ou copie as células e use “Colar perguntas”.";
const GONE = "Não foi possível ler o arquivo. Feche-o nos outros programas e abra-o aqui de novo.";

export async function openFile(file: File): Promise<Opened> {
  try {
    return await (/\.(?:xls[xm]?|ods)$/i.test(file.name) ? openWorkbook(file) : openText(file));
  } catch (error) {
    if (error instanceof PackError) return { refusal: error.message };
    if (error instanceof DOMException) return { refusal: GONE };
    throw error;
  }
}

async function openWorkbook(file: File): Promise<Opened> {
  const reader = await import("@core/fractions/packs/workbook").catch(() => undefined);
  if (!reader) return { refusal: NO_READER };
  // One byte past the limit is enough for the reader to refuse it.
  const bytes = await file.slice(0, reader.WORKBOOK_LIMITS.bytes + 1).arrayBuffer();
  return { source: reader.readWorkbook(new Uint8Array(bytes)) };
}

async function openText(file: File): Promise<Opened> {
  if (file.size > PACK_LIMITS.bytes) return { refusal: TOO_LARGE };
  const bytes = await file.arrayBuffer();
  try {
    return { source: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return { refusal: NOT_UTF8 };
  }
}
