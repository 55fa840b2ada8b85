import { Parser } from "saxen";
import { unreadable } from "./limits.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(tag: string, attributes: () => Attributes): void;
  /** `text` is what stood directly before the closing tag. */
  close?(tag: string, text: string): void;
}

/** Tags and attributes come without their namespace prefixes, which differ from one program to the next. */
export function walkXml(xml: string, { open, close }: Visitor): void {
  const parser = new Parser();
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let text = "";
  parser.on("openTag", (tag, attributes, decode) => {
    text = "";
    open?.(local(tag), () =>
      Object.fromEntries(Object.entries(attributes()).map(([name, value]) => [local(name), decode(value)])),
    );
  });
  parser.on("text", (part, decode) => {
    text += decode(part);
  });
  parser.on("cdata", (part) => {
    text += part;
  });
  parser.on("closeTag", (tag) => close?.(local(tag), text));
  for (const event of ["error", "warn"] as const)
    parser.on(event, () => {
      throw unreadable();
    });
  if (xml !== "") parser.parse(xml);
}

/** The attributes of every element of one name. */
export function elementsOf(xml: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, { open: (tag, attributes) => tag === name && found.push(attributes()) });
  return found;
}
