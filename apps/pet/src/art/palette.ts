export const INK = "#2b1b17";
/** The one line weight, in logical pixels. */
export const LINE = 3.2;

export const WHITE = "#ffffff";
export const FUR = "#fff8ea";
export const PINK = "#ff9fb2";
export const RED = "#ea4a3f";
export const MAROON = "#7c2230";
export const ORANGE = "#ff8f2e";
export const YELLOW = "#ffd53f";
export const AMBER = "#e6a93c";
export const GREEN = "#63bd4a";
export const SLIME = "#b3cc3c";
export const TEAL = "#35b8a9";
export const BLUE = "#4aa5ea";
export const SKY = "#c4e9ff";
export const NAVY = "#33407a";
export const PURPLE = "#9d6fd8";
export const WOOD = "#c98a4b";
export const BROWN = "#7d4a26";
export const GREY = "#b9b6bb";
export const SLATE = "#4d4a57";
