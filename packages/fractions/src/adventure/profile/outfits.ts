/**
 * The stars that unlock each hat and colour, cheapest first. Something new comes every level or two at the start, and
 * the last takes every star of 37 levels. A price may fall in a later release, and never rise.
 */
export const OUTFITS = Object.freeze({
  hat: Object.freeze({
    none: 0,
    cap: 1,
    straw: 5,
    bow: 10,
    pirate: 16,
    flowers: 23,
    leather: 31,
    propeller: 40,
    diver: 50,
    frog: 61,
    wizard: 73,
    pineapple: 86,
    crown: 100,
  }),
  colour: Object.freeze({
    green: 0,
    yellow: 3,
    blue: 8,
    pink: 13,
    red: 20,
    purple: 35,
    white: 45,
    night: 66,
    rainbow: 92,
    gold: 111,
  }),
});

/** What the duck wears. It changes nothing in play. */
export interface Outfit {
  readonly hat: keyof typeof OUTFITS.hat;
  readonly colour: keyof typeof OUTFITS.colour;
}

export const PLAIN: Outfit = { hat: "none", colour: "green" };
