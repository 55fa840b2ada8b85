import { button } from "./widgets.ts";

/** Where the home page is. The site's build writes it into each game, so one hosted alone or as one file has none. */
export function homeAddress(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=home]")?.content;
}

/** The button that leads to the home page, to spread among a screen's children: the list is empty if there is none. */
export function homeButton(className: string, label: string): HTMLButtonElement[] {
  const address = homeAddress();
  return address ? [button(`${className} home`, () => location.assign(address), label)] : [];
}
