import { PackError, problem } from "../problem.ts";

/** The most bytes in a workbook's file, pictures included, and in its XML once unpacked. */
export const WORKBOOK_LIMITS = { bytes: 10_000_000, unpackedBytes: 20_000_000 } as const;

export function tooLarge(): PackError {
  const advice = "Copie só as perguntas para uma planilha nova, ou copie as células e cole no editor.";
  return new PackError([problem("too-large", `A planilha é grande demais para abrir. ${advice}`)]);
}

export function unreadable(): PackError {
  const advice = "Abra-o na sua planilha e use Salvar como “.xlsx”, sem senha, ou copie as células e cole no editor.";
  return new PackError([
    problem("bad-workbook", `Este arquivo não é uma planilha .xlsx, ou está danificado. ${advice}`),
  ]);
}
