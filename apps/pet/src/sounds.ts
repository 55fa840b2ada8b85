import type { GameEvent } from "@core/pet";
import { type Tone, tune } from "@core/shell/speaker";

/** A tone that slides from one pitch to another. */
function glide(wave: Tone["wave"], hz: number, to: number, seconds: number, more: Partial<Tone> = {}): Tone {
  return {
    wave,
    hz,
    hold: seconds * 0.55,
    fade: seconds * 0.45,
    slide: (to - hz) / seconds,
    volume: wave === "saw" ? 0.35 : 0.7,
    ...more,
  };
}

function hiss(hz: number, seconds: number, more: Partial<Tone> = {}): Tone {
  return { wave: "triangle", hz, hold: seconds / 3, fade: (2 * seconds) / 3, noise: 18, volume: 0.3, ...more };
}

/** The same tone again and again, each time `drift` hertz higher. */
function again(tone: Tone, count: number, every: number, drift = 0): Tone[] {
  return Array.from({ length: count }, (_, index) => ({
    ...tone,
    hz: tone.hz + index * drift,
    at: (tone.at ?? 0) + index * every,
  }));
}

const gulps = (hz: number): Tone[] => again(glide("sine", hz, hz * 2, 0.1), 5, 0.33, 12);
const slurps = (hz: number): Tone[] => again(glide("triangle", hz, hz * 3, 0.26, { noise: 3, volume: 0.45 }), 3, 0.66);
const crunches = (hz: number, count: number, at: number): Tone[] =>
  again(hiss(hz, 0.08, { at, volume: 0.6 }), count, 0.22, -60);
const babble = (hz: number, at: number): Tone[] =>
  [1, 1.3, 0.9, 1.2, 1.5].map((ratio, index) =>
    glide("saw", hz * ratio, hz, 0.08, { at: at + index * 0.11, volume: 0.2 }),
  );
const blows = (crack: Tone): Tone[] => [
  ...again({ ...crack, at: 0.35 }, 3, 0.77),
  ...again(glide("sine", 900, 500, 0.2, { at: 0.42, volume: 0.4 }), 3, 0.77),
];
const door: Tone[] = [
  glide("saw", 380, 560, 0.25, { volume: 0.12 }),
  glide("triangle", 120, 50, 0.12, { at: 1.3, noise: 4 }),
];

/** By the ids of menus, actions, conditions and events, and a few of the page's own. */
export const SOUNDS: Record<string, Tone[]> = {
  ...Object.fromEntries(
    ["food", "fun", "social", "hygiene", "duties", "health", "leisure", "discipline"].map((menu, index) => [
      `menu ${menu}`,
      [glide("sine", 330 + 55 * index, 660 + 110 * index, 0.09)],
    ]),
  ),
  click: [glide("sine", 700, 900, 0.04)],
  tickled: again(glide("triangle", 880, 1150, 0.07), 6, 0.11, -35),

  "carrot-soup": slurps(300),
  "bacon-soup": slurps(190),
  milk: gulps(210),
  water: gulps(320),
  "cheese-bread": [
    ...again(glide("sine", 400, 1300, 0.5, { volume: 0.3 }), 2, 1.5),
    ...again(glide("sine", 500, 140, 0.09, { at: 1.2 }), 2, 1.5),
  ],
  coxinha: [glide("triangle", 200, 260, 0.4), glide("triangle", 260, 190, 0.4, { at: 0.7 }), ...crunches(900, 4, 1.6)],
  pastel: [
    ...crunches(2000, 2, 0.5),
    hiss(5000, 0.9, { at: 0.8 }),
    ...again(glide("saw", 800, 620, 0.1, { at: 1, volume: 0.25 }), 6, 0.25),
  ],
  brigadeiro: [
    glide("sine", 300, 900, 0.08),
    ...again(glide("triangle", 600, 900, 0.07, { at: 0.25, volume: 0.4 }), 10, 0.125, 70),
  ],
  acai: [
    ...again(glide("sine", 260, 560, 0.12), 3, 0.33),
    ...again(glide("sine", 3000, 3300, 0.04, { at: 1, volume: 0.3 }), 14, 0.09),
  ],
  feijoada: [...again(glide("sine", 130, 240, 0.2), 3, 0.83, -18), glide("saw", 75, 52, 0.8, { at: 2.3, noise: 1 })],
  "hot-dog": again(glide("saw", 180, 760, 0.16, { at: 0.7, noise: 2.5, volume: 0.45 }), 2, 1.6, -30),
  salad: [...again(hiss(1500, 0.07), 3, 0.83), glide("triangle", 330, 200, 0.9, { at: 1.9, volume: 0.4 })],
  watermelon: [
    ...slurps(380).slice(0, 1),
    ...again(glide("triangle", 1100, 300, 0.04, { at: 1, noise: 2 }), 11, 0.125),
  ],
  corn: [
    ...again(hiss(1800, 0.025, { volume: 0.6 }), 10, 0.125),
    { wave: "sine", hz: 2100, at: 1.25, fade: 0.5, volume: 0.5 },
  ],
  "carrot-cake": [...tune([12, 16, 19, 24], 0.2), glide("triangle", 260, 60, 0.22, { at: 1.4, noise: 5, volume: 0.9 })],
  coffee: [
    ...slurps(520).slice(0, 1),
    glide("saw", 200, 2400, 0.25, { at: 0.9, volume: 0.25 }),
    ...again(glide("sine", 110, 70, 0.06, { at: 1.2, volume: 1 }), 10, 0.14),
  ],
  ball: again(glide("triangle", 190, 70, 0.12), 3, 0.83),
  tv: [hiss(2500, 0.2), ...tune([7, 16, 12], 0.22, 0.25)],
  book: again(hiss(1700, 0.16), 3, 0.8),
  anime: [...again(glide("saw", 2200, 500, 0.14), 3, 0.25), hiss(120, 0.6, { at: 0.8, volume: 0.8 })],
  "social-network": again(glide("sine", 1200, 1800, 0.07, { volume: 0.4 }), 4, 0.45, 150),
  "call-friend": [
    ...again(glide("triangle", 1100, 1300, 0.04, { volume: 0.4 }), 8, 0.06),
    ...babble(330, 0.8),
    ...babble(220, 1.6),
  ],
  "invite-friend": [...tune([16, 12], 0.35), ...babble(260, 1)],
  party: [
    ...again(glide("sine", 150, 45, 0.16, { volume: 1 }), 6, 0.42),
    ...tune([12, 12, 15, 12, 17, 15, 12, 10, 12], 0.21, 0.21),
  ],
  rpg: [...again(hiss(900, 0.03, { volume: 0.6 }), 6, 0.08, -60), ...tune([0, 7, 12], 0.14, 0.6)],
  date: [
    ...door,
    glide("sine", 900, 2000, 0.18, { volume: 0.4 }),
    glide("sine", 1900, 800, 0.4, { at: 0.3, volume: 0.4 }),
  ],
  "brush-teeth": again(hiss(2600, 0.09), 14, 0.14),
  bath: [hiss(600, 0.5), ...again(glide("sine", 400, 1100, 0.07, { at: 0.4, volume: 0.4 }), 7, 0.24, 60)],
  sweep: again(hiss(1100, 0.2), 3, 0.4),
  perfume: again(hiss(4500, 0.22), 3, 0.6),
  school: [...door, ...again(glide("triangle", 1320, 1320, 0.05, { volume: 0.35 }), 12, 0.06)],
  study: again(hiss(3200, 0.06, { volume: 0.2 }), 10, 0.17, -90),
  glucose: [
    glide("sine", 1500, 300, 0.8, { volume: 0.3 }),
    ...again(glide("sine", 90, 55, 0.12, { at: 1, volume: 1 }), 4, 0.3),
  ],
  medicine: [
    ...again(hiss(1500, 0.04, { volume: 0.5 }), 5, 0.08),
    glide("sine", 200, 420, 0.12, { at: 1.1 }),
    glide("saw", 300, 150, 0.4, { at: 1.4, noise: 1 }),
  ],
  "liqueur-bonbon": [...again(hiss(3800, 0.05), 4, 0.09), glide("sine", 350, 520, 0.5, { at: 0.7, volume: 0.4 })],
  cachaca: [glide("sine", 300, 1100, 0.05), ...gulps(150).slice(1)],
  park: [...door, ...again(glide("sine", 2400, 3300, 0.07, { volume: 0.25 }), 4, 0.16)],
  shout: again(glide("saw", 240, 150, 0.3, { noise: 1.5, volume: 0.5 }), 4, 0.42, -12),
  ground: [0, 1, 2].map((index) =>
    glide("saw", 233 - 13 * index, 220 - 16 * index, 0.36, { at: 0.42 * index, volume: 0.25 }),
  ),
  slipper: blows(hiss(500, 0.08, { volume: 0.9 })),
  whip: blows(hiss(3000, 0.07, { volume: 0.9, slide: -20_000 })),
  street: [
    ...door,
    ...again(glide("saw", 420, 420, 0.12, { at: 0.4, volume: 0.2 }), 2, 0.2),
    glide("saw", 70, 130, 0.7, { at: 0.7, volume: 0.2 }),
  ],
  bar: [...door, ...again({ wave: "sine", hz: 2600, at: 0.5, fade: 0.25, volume: 0.35 }, 2, 0.16, 350)],

  "stamp-papers": [
    ...again(glide("triangle", 150, 55, 0.1, { at: 0.7, noise: 3, volume: 1 }), 3, 0.71),
    ...again(hiss(1900, 0.1), 3, 0.71),
  ],
  "coffee-break": [
    ...again({ wave: "sine", hz: 3100, fade: 0.07, volume: 0.25 }, 5, 0.11),
    ...slurps(420).slice(1, 2),
    hiss(700, 0.6, { at: 1.2, slide: -500 }),
  ],
  experiment: [
    ...again(glide("sine", 260, 620, 0.08, { volume: 0.4 }), 11, 0.15, 45),
    hiss(90, 0.8, { at: 1.8, volume: 1 }),
  ],
  "test-potion": [
    ...gulps(260).slice(0, 3),
    glide("sine", 200, 1900, 0.5, { at: 1.2 }),
    glide("triangle", 900, 70, 0.4, { at: 2.4 }),
  ],
  "play-match": [
    ...door,
    ...again(glide("sine", 2500, 2700, 0.04, { at: 0.3, volume: 0.3 }), 9, 0.045),
    hiss(800, 0.9, { at: 0.7, volume: 0.2 }),
  ],
  "fake-injury": [
    glide("triangle", 130, 50, 0.12, { noise: 3 }),
    ...again(glide("saw", 760, 430, 0.4, { at: 0.25, volume: 0.25 }), 4, 0.5, 40),
  ],
  deliver: [
    ...door,
    ...again(glide("saw", 90, 210, 0.35, { noise: 1 }), 3, 0.38, 25),
    ...again(glide("saw", 640, 640, 0.07, { at: 1.2, volume: 0.2 }), 2, 0.12),
  ],
  "tune-bike": [
    ...again(hiss(2100, 0.025, { volume: 0.6 }), 10, 0.07),
    ...again(glide("saw", 60, 190, 0.3, { at: 0.9, noise: 1.5, volume: 0.5 }), 2, 0.4),
    hiss(140, 0.2, { at: 1.8, volume: 1 }),
  ],
  livestream: [
    ...tune([12, 19, 24], 0.08),
    ...babble(440, 0.5),
    ...again(glide("sine", 1500, 2100, 0.05, { at: 1.2, volume: 0.3 }), 6, 0.12, 90),
  ],
  unboxing: [hiss(1200, 0.45, { slide: 4000, volume: 0.45 }), ...tune([12, 16, 19, 24, 28], 0.06, 0.6)],
  gig: [...door, ...again(hiss(3600, 0.04), 8, 0.15), ...tune([19, 19, 16, 21, 19], 0.15, 0.3)],
  serenade: [
    ...tune([-3, 0, 4, 9], 0.04),
    ...tune([16, 14, 12, 11, 9], 0.34, 0.4),
    glide("saw", 440, 690, 0.6, { at: 2.1, volume: 0.2 }),
  ],
  campaign: [...door, ...tune([7, 12, 12, 16, 12], 0.13, 0.1), ...babble(170, 0.8)],
  "cut-ribbon": [
    ...again(hiss(4200, 0.05, { volume: 0.5 }), 4, 0.5),
    ...tune([7, 7, 7, 12], 0.11, 1.7),
    ...again(hiss(1000, 0.04, { at: 2.4, volume: 0.6 }), 3, 0.4),
  ],
  snooker: [
    ...door,
    ...again({ wave: "triangle", hz: 1700, at: 0.4, fade: 0.03 }, 3, 0.13, -250),
    glide("sine", 200, 80, 0.15, { at: 0.95 }),
  ],
  philosophise: [
    ...babble(130, 0),
    ...babble(115, 0.9),
    glide("triangle", 140, 190, 0.7, { at: 1.9 }),
    ...tune([28], 0.2, 3),
  ],

  burped: again(glide("saw", 118, 96, 0.05, { noise: 1.2, volume: 0.75 }), 13, 0.036, -3),
  farted: again(glide("saw", 82, 66, 0.028, { noise: 0.8, volume: 0.8 }), 12, 0.042, 4),
  hiccuped: [hiss(900, 0.03), glide("triangle", 520, 1250, 0.09, { at: 0.02 })],
  vomited: [
    glide("saw", 130, 230, 0.3, { noise: 1 }),
    glide("saw", 190, 70, 0.7, { at: 0.5, noise: 3, volume: 0.6 }),
    hiss(450, 0.6, { at: 0.7, volume: 0.45 }),
  ],
  "asked-for-water": [glide("saw", 310, 220, 0.5, { noise: 2, volume: 0.2 })],
  dirtied: [glide("sine", 420, 110, 0.1, { at: 1 })],
  gained: [hiss(1400, 0.06, { volume: 0.5 }), ...tune([24, 31], 0.08, 0.06)],
  paid: again({ wave: "sine", hz: 2400, fade: 0.12, volume: 0.25 }, 2, 0.07, 800),
  "dilemma-opened": [
    ...again(glide("triangle", 190, 80, 0.07, { noise: 2.5, volume: 1 }), 3, 0.16),
    glide("saw", 420, 610, 0.35, { at: 0.6, noise: 0.6, volume: 0.12 }),
  ],
  "dilemma-lapsed": [glide("triangle", 120, 40, 0.22, { noise: 5, volume: 1 }), ...tune([0, -5], 0.18, 0.3)],
  "answer page": [...again(glide("sine", 210, 120, 0.09), 2, 0.14, -50), hiss(3000, 0.45, { at: 0.36, volume: 0.2 })],
  "hint page": tune([12, 14, 16, 18, 20, 22], 0.11),
  "teen page": [
    glide("saw", 220, 240, 0.25),
    glide("saw", 620, 700, 0.12, { at: 0.27 }),
    glide("saw", 200, 150, 0.4, { at: 0.42 }),
  ],
  "destiny page": [...again(hiss(700, 0.05), 12, 0.05), ...tune([7, 7, 12, 16, 19], 0.13, 0.65)],
  placed: [glide("triangle", 140, 60, 0.1, { noise: 2 })],
  swept: [hiss(1500, 0.14)],
  refused: again(glide("saw", 170, 150, 0.1), 2, 0.15, -25),
  finished: tune([12, 19], 0.07),
  interrupted: [glide("saw", 900, 200, 0.16, { noise: 2 })],
  woke: [
    glide("saw", 520, 700, 0.14),
    glide("saw", 700, 640, 0.12, { at: 0.17 }),
    glide("saw", 880, 620, 0.55, { at: 0.32 }),
  ],
  grew: tune([0, 4, 7, 12, 16, 19, 24], 0.07),
  "declined-school": tune([7, 0], 0.14),
  "weather-changed": [hiss(500, 0.9, { volume: 0.15, slide: 300 })],
  good: tune([7, 12, 16, 19], 0.08, 0.2),
  bad: tune([3, 2, 1, 0], 0.17, 0.2),
  worse: [glide("triangle", 560, 380, 0.35, { volume: 0.35 })],
  better: [glide("sine", 620, 930, 0.12, { volume: 0.25 })],
  won: tune([0, 4, 7, 12, 11, 7, 9, 12], 0.26),
  lost: tune([-5, -5, -5, -2, -3, -5, -6, -5], 0.36),
  asleep: [...tune([7, 4, 0], 0.3), ...again(glide("saw", 62, 84, 0.6, { at: 1.4, noise: 1, volume: 0.3 }), 2, 1.4)],
  coma: [glide("sine", 900, 90, 0.7), glide("triangle", 110, 45, 0.2, { at: 0.7, noise: 4, volume: 1 })],
  sick: again(hiss(330, 0.13, { volume: 0.7 }), 3, 0.22, -30),
  hangover: again(glide("triangle", 110, 104, 0.4, { at: 0.9 }), 3, 0.5),
  diarrhoea: again(glide("sine", 120, 210, 0.08), 7, 0.09, -7),
  fading: tune([24, 19, 15], 0.4),
  invited: tune([16, 12, 16, 12], 0.25, 0.9),
  enrolled: tune([0, 7, 12, 16], 0.1),
  expelled: [glide("saw", 200, 100, 0.7)],
  recovered: tune([12, 16, 19, 24], 0.06),
};

export function soundOf(event: GameEvent): string {
  switch (event.type) {
    case "started":
      return event.action in SOUNDS ? event.action : "click";
    case "incident":
      return event.luck;
    case "condition-started":
      return event.condition in SOUNDS ? event.condition : "click";
    case "condition-ended":
      return ["sick", "coma", "hangover", "expelled"].includes(event.condition) ? "recovered" : "click";
    case "band-changed":
      return event.rose === (event.attribute === "alcohol") ? "worse" : "better";
    case "ended":
      return event.cause === "old-age" ? "won" : "lost";
    default:
      return event.type;
  }
}
