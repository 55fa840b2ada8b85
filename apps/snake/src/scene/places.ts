// The places that the Journey climbs through. So that nothing here can pass for a hazard or an item, whatever lies on a
// floor is flat, has no outline and is near the floor's own colour, and every wall is light, raised and throws a shadow.

/** `luck` is from 0 to 1, and always the same for a cell of a stage. */
type Where = (x: number, y: number, luck: number) => boolean;

/** An SVG path from a cell's top left corner, on the cells that `where` picks. It is a line of that width, or else filled. */
export type Motif = readonly [where: Where, path: string, colour: string, width?: number];

export interface Place {
  readonly floor: string;
  /** Back to front. Some of them always mark out the cells, which a player counts by. */
  readonly paving: readonly Motif[];
  /** One large picture on the floor, drawn from the board's middle. */
  readonly mural: readonly Motif[];
  /** Along the left and right edges, drawn as for the left. */
  readonly fringe: readonly Motif[];
  readonly wall: {
    readonly top: string;
    readonly side: string;
    readonly radius: number;
    readonly face: readonly Motif[];
  };
  /** The CSS style and colour of the frame round the board, and the colour in its gaps. */
  readonly border: readonly [style: string, colour: string, gaps: string];
}

const STAGES_PER_PLACE = 2;
const CELL = "M0 0h1v1H0Z";

const all: Where = () => true;
const chequer: Where = (x, y) => (x + y) % 2 === 0;
const oneIn =
  (count: number): Where =>
  (_x: number, _y: number, luck: number): boolean =>
    luck * count < 1;
const circle = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 0 0-.001Z`;

const GARDEN: Place = {
  floor: "#16402a",
  paving: [
    [(x) => x % 2 === 0, CELL, "#6fd06a12"],
    [(_, y) => y % 2 === 0, CELL, "#6fd06a0c"],
    [oneIn(6), "M.3.7.2.45M.4.7V.35M.5.7.62.48", "#2f7040", 0.06],
    [oneIn(24), "M.6.2v.3M.46.3l.28.1M.74.3.46.4", "#6f9f80", 0.08],
  ],
  mural: [],
  fringe: [
    [all, "M0-.2Q.8.1.3.5.6 1 0 1.1Z", "#0d2c1c"],
    [oneIn(2), "M0 .6Q0 .1.5.1.5.6 0 .6", "#27663a"],
  ],
  wall: {
    top: "#c99878",
    side: "#754a38",
    radius: 0.1,
    face: [
      [all, "M0 .4h1M.5.04V.4M.1.4v.36", "#8d5f48", 0.06],
      [oneIn(3), "M.1 0h.8Q.9.3.65.22.5.5.35.25.1.3.1 0", "#4f8f45"],
    ],
  },
  border: ["dotted", "#5fa04f", "#27562f"],
};

const SAWMILL: Place = {
  floor: "#382518",
  paving: [
    [oneIn(3), "M0 0h3v1H0Z", "#d99a5a0c"],
    [oneIn(3), "M0 .3q.8-.12 1.6.04M.5.7q.7.08 1.3-.03", "#2a1a10", 0.04],
    [oneIn(40), "M0 .5q.5-.4 1 0-.5.4-1 0M.4.5h.2", "#24160d", 0.05],
    [all, "M0 0h1", "#1d110a", 0.06],
    [(x, y) => (x + 2 * y) % 5 === 0, "M0 0v1", "#1d110a", 0.06],
    [all, "M.02.25v.01M.02.75v.01", "#5c4430", 0.07],
  ],
  mural: [[all, "M-18-15 18 1v3.5L-18-13.5ZM-18-11.5 18 6.5V11L-18-9Z", "#ffd9a00c"]],
  fringe: [[oneIn(2), "M0-.4Q.8.5 0 1.4Z", "#a87c4530"]],
  wall: {
    top: "#c9a06a",
    side: "#70502c",
    radius: 0.06,
    face: [
      [all, "M.14.12h.72v.56H.14Z", "#a67c48"],
      [all, "M.14.12.86.68M.86.12.14.68", "#dcb883", 0.1],
      [all, "M0 .03v.74", "#70502c", 0.05],
    ],
  },
  border: ["dashed", "#c9a06a", "#8a663a"],
};

const TEMPLE: Place = {
  floor: "#0d353b",
  paving: [
    [all, "M.04.04h.92v.92H.04Z", "#12444a"],
    [chequer, "M.5.1.9.5.5.9.1.5Z", "#164e53"],
    [oneIn(18), "M.1.04.4.4.3.6.6.96", "#0a2a30", 0.05],
  ],
  mural: [
    [all, circle(0, 0, 5.6) + circle(0, 0, 5.1) + circle(0, 0, 1.4), "#d8c08022", 0.16],
    [
      all,
      "M0-5 1-2.4 3.5-3.5 2.4-1 5 0 2.4 1 3.5 3.5 1 2.4 0 5-1 2.4-3.5 3.5-2.4 1-5 0-2.4-1-3.5-3.5-1-2.4Z",
      "#d8c08018",
    ],
  ],
  fringe: [[all, "M.12 1V.15h.4v.5H.32V.4", "#d8c08038", 0.07]],
  wall: {
    top: "#dcc898",
    side: "#8a7448",
    radius: 0.14,
    face: [
      [chequer, "M.18.4Q.5.1.82.4.5.7.18.4M.5.38v.04", "#9a8250", 0.07],
      [(x, y) => (x + y) % 2 > 0, "M.2.32l.15-.1.15.1.15-.1.15.1M.2.58l.15-.1.15.1.15-.1.15.1", "#9a8250", 0.07],
    ],
  },
  border: ["double", "#dcc898", "#1d7078"],
};

const VOLCANO: Place = {
  floor: "#2c1214",
  paving: [
    [all, "M.2.03.85.06.97.3.94.86.7.97.1.93.03.6.05.18Z", "#241d22"],
    [oneIn(3), "M.2.03.85.06.97.3.5.55.03.6.05.18Z", "#2d252b"],
    [oneIn(14), "M0 0l.5.4.5.6.9.1.2.8M1 1l-.2.8", "#56201c", 0.06],
  ],
  mural: [[all, "M-30 4Q-5 1 0 4T30 3v40h-60ZM-30 9Q-4 6 1 9T30 7v40h-60Z", "#ff40200a"]],
  fringe: [[all, "M0-.3.45.2.15.5.35.9 0 1.2Z", "#0f0a0d"]],
  wall: {
    top: "#857880",
    side: "#453a44",
    radius: 0.3,
    face: [
      [all, "M.12.3.35.08.8.14.55.42Z", "#a89ba2"],
      [all, "M.55.42.9.25.85.7.35.74Z", "#6a5d68"],
    ],
  },
  border: ["dashed", "#857880", "#7c3028"],
};

const CRYPT: Place = {
  floor: "#241c38",
  paving: [
    [(x, y, luck) => chequer(x, y, luck) && luck < 0.5, "M0 0h2v1H0Z", "#2b2242"],
    [chequer, "M2 0H0v1M2 1H0", "#151024", 0.07],
    [oneIn(45), "M.3.7.7.35M.2.66l.14.14M.66.25.8.39", "#4a4162", 0.1],
  ],
  // Moonlight from a window.
  mural: [
    [
      all,
      "M-4 0l1-4Q-2-7 .8-8L-1.2 0ZM-.8 0l2-8Q3-6 3-4L2 0ZM-4.1.4h2.8l-1.2 5h-2.8ZM-.9.4h2.8L.7 5.4h-2.8Z",
      "#b8c4ff12",
    ],
  ],
  fringe: [
    [
      (_, y) => y % 8 === 1,
      "M0 0h1.7M0 0l1.4.8M0 0l.8 1.4M1.4 0Q1 .3 1.15.66.7.7.66 1.15.3 1 0 1.4M.7 0Q.5.2.57.33.35.35.33.57.2.5 0 .7",
      "#625a80",
      0.035,
    ],
  ],
  wall: {
    top: "#8f8ca8",
    side: "#4a4664",
    radius: 0.08,
    face: [
      [all, "M.24.7V.4Q.26.18.5.08.74.18.76.4V.7Z", "#5d5978"],
      [all, "M.5.14V.7M.26.45h.48", "#8f8ca8", 0.06],
    ],
  },
  border: ["dashed", "#8f8ca8", "#5d5978"],
};

const SUMMIT: Place = {
  floor: "#233a5e",
  paving: [
    [chequer, CELL, "#263e64"],
    [oneIn(14), "M-.6.7Q.3.1 1 .5t1 .1Q1 .9-.6.7", "#33507c"],
    [oneIn(22), "M.5.3v.4M.33.4l.34.2M.67.4.33.6", "#6483b0", 0.04],
  ],
  mural: [[all, "M-30-5Q-6-10 0-6T30-8v3Q5-2-1-5T-30-2ZM-30 6Q-5 2 2 6T30 3v3Q6 10 0 7T-30 9Z", "#8fc0ff12"]],
  fringe: [[all, "M0-.3Q.6.4 0 1.3Z", "#55759f"]],
  wall: {
    top: "#7c8496",
    side: "#444b60",
    radius: 0.26,
    face: [
      [all, "M.2.72.4.5.6.7.8.55", "#5a6278", 0.06],
      [all, "M.03.25Q.03 0 .3 0h.4Q.97 0 .97.25.9.6.72.36.55.62.36.38.1.58.03.25", "#f0f6ff"],
    ],
  },
  border: ["dotted", "#f0f6ff", "#9db8dc"],
};

const ORBIT: Place = {
  floor: "#0b0f2a",
  paving: [
    [oneIn(4), "M.3.6v.01", "#4c5690", 0.06],
    [oneIn(16), "M.7.3v.01", "#99a3d6", 0.09],
    [all, "M1 0H0v1", "#7f9bff1c", 0.04],
  ],
  // The planet that the climb began on, through a glass floor.
  mural: [
    [all, circle(4, 11, 9.2), "#3f8cff20", 0.5],
    [all, circle(4, 11, 9), "#2d6fd040"],
    [all, "M-2 7Q0 3 3 4T4 7 1 9-1 12-2 7M6 5q3-1 4 3T7 10 6 5", "#3fc08a24"],
    [all, circle(-4, -6, 1.7), "#aab0e020"],
    [all, circle(-4.6, -6.5, 0.45) + circle(-3.3, -5.5, 0.3) + circle(-4.3, -5, 0.2), "#0b0f2a66"],
  ],
  fringe: [[all, "M.04 0v1M.04 0 .3.5.04 1", "#39456f", 0.07]],
  wall: {
    top: "#aab6cc",
    side: "#505c7c",
    radius: 0.12,
    face: [
      [all, "M.12.12h.76v.56H.12Z", "#7887a8"],
      [chequer, "M.26.26h.48M.26.4h.48M.26.54h.48", "#3d4868", 0.06],
    ],
  },
  border: ["double", "#aab6cc", "#39456f"],
};

const PLACES = [GARDEN, SAWMILL, TEMPLE, VOLCANO, CRYPT, SUMMIT, ORBIT];

/** After the last place, the climb goes through them all again. */
export function placeOfStage(number: number): Place {
  return PLACES[Math.floor((number - 1) / STAGES_PER_PLACE) % PLACES.length] ?? GARDEN;
}

/** The chequered board of the other modes. */
export function plainPlace(hue: number): Place {
  const top = `hsl(${hue} 30% 54%)`;
  return {
    floor: `hsl(${hue} 42% 13%)`,
    paving: [[chequer, CELL, `hsl(${hue} 40% 15.5%)`]],
    mural: [],
    fringe: [],
    wall: {
      top,
      side: `hsl(${hue} 30% 31%)`,
      radius: 0.24,
      face: [[all, "M.32.28h.36v.24H.32ZM.4.4h.2", `hsl(${hue} 34% 61%)`, 0.24]],
    },
    border: ["solid", top, top],
  };
}
