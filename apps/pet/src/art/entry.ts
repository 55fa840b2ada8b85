/** What a table of drawings holds for an id, which a modder may have called anything, even "constructor". */
export function entryOf<Entry>(table: Partial<Record<string, Entry>>, id: string | undefined): Entry | undefined {
  return id !== undefined && Object.hasOwn(table, id) ? table[id] : undefined;
}
