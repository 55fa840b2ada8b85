import type { Urge } from "@core/pet";

export interface ShopLabels {
  readonly title: string;
  readonly shelves: { readonly name: string; readonly food: string; readonly hat: string; readonly furniture: string };
  readonly back: string;
  has(money: string): string;
  owes(money: string): string;
  readonly inDebt: string;
  short(money: string): string;
  buy(price: string): string;
  eat(price: string): string;
  bought(title: string): string;
  readonly his: string;
  readonly inUse: { readonly hat: string; readonly furniture: string };
  readonly wear: string;
  readonly takeOff: string;
  readonly putOut: string;
  readonly move: string;
  readonly putAway: string;
  tryingOn(hat: string): string;
  readonly whileWorn: string;
  piecesOut(count: number, most: number): string;
  full(most: number): string;
  /** Heads what a thing adds to these actions. */
  addedTo(actions: string): string;
  readonly onTheSpot: string;
  takes(span: string): string;
  readonly nothing: string;
  readonly eachDay: string;
  readonly eachNight: string;
  holds(attribute: string): string;
  forbids(actions: string): string;
  readonly urges: Readonly<Record<Urge, string>>;
  cures(ailment: string): string;
  eases(ailment: string, span: string): string;
  droppings(count: number): string;
  mess(count: number): string;
  upsets(percent: number): string;
  readonly oncePerDay: string;
  /** What the shop says of each food. The engine has the line for after he has eaten it. */
  readonly pitches: Readonly<Partial<Record<string, string>>>;
  readonly arranging: {
    readonly title: string;
    readonly hint: string;
    readonly done: string;
    at(across: number, forward: number): string;
  };
}
