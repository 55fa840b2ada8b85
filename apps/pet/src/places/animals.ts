// The animals that go on all fours or on the wing. Each faces right, with its origin on the ground.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import { AMBER, BROWN, FUR, GREY, INK, ORANGE, PINK, RED, SLATE, TEAL, WHITE } from "../art/palette.ts";

const DOG_HEAD: Drawing = [
  inked(AMBER, "M-12-14-6-36 6-18Z"),
  inked(AMBER, "M-20 0Q-20-20 0-20Q14-20 18-8H34Q42-2 36 8Q26 18 0 18Q-20 16-20 0Z"),
  inked(BROWN, "M-8-18Q-30-20-26 6Q-12 4-8-18Z"),
  flat(INK, oval(36, -5, 6, 5)),
  line("M12 8Q22 12 32 8"),
];

/** The caramel stray, who belongs to every street in the country. */
export const stray: Drawing = [
  tube(AMBER, "M-36-44Q-56-52-52-74M-28-30-32-4M22-30 26-4", 8),
  inked(AMBER, box(-42, -56, 82, 34, 17)),
  tube(AMBER, "M-18-28-16-4M10-28 10-4", 8),
  put(
    [inked(PINK, "M14 12V26Q21 32 27 25V12Z"), ...DOG_HEAD, inked(WHITE, oval(6, -7, 7, 8)), flat(INK, oval(8, -7, 3))],
    42,
    -64,
  ),
];

export const strayAsleep: Drawing = [
  tube(AMBER, "M-40-8Q-62-2-66-16", 7),
  inked(AMBER, "M-46 0Q-50-36-8-36Q30-36 34 0Z"),
  line("M-34-4Q-32-22-14-18Q-8-8-14 0"),
  put([...DOG_HEAD, line("M1-7Q7-1 13-7")], 32, -17, 0.9),
];

export const pigeon: Drawing = [
  line("M-2-8V0h5M5-8V0h5", RED, 2),
  inked(GREY, "M-26-20-10-22Q2-26 2-34Q10-44 17-34Q22-8 2-7Q-14-7-26-20Z"),
  flat(TEAL, "M4-27Q10-22 17-26L17-21Q9-17 2-23Z"),
  inked(SLATE, "M-16-18Q-4-24 5-17Q-4-8-16-18Z"),
  inked(ORANGE, "M17-36 24-32 17-30Z"),
  flat(INK, oval(11, -34, 2)),
];

export const pigeonFlying: Drawing = [
  inked(SLATE, "M-4-22-2-50 10-24Z"),
  ...pigeon.slice(1),
  inked(GREY, "M-12-20-26-48Q-2-44 2-20Z"),
];

export const capybara: Drawing = [
  inked("#a9743f", "M-44 0Q-56-50-10-54Q4-72 22-70L52-62Q60-48 52-38L28-34 26 0Z"),
  inked(BROWN, oval(8, -70, 6)),
  flat(BROWN, "M44-63 52-61Q58-48 51-39L44-38Z"),
  line("M22-57h10M8 0V-18M-30-2Q-30-28-8-20"),
  flat(INK, oval(28, -55, 2.5)),
];

/** A fly, a firefly or a distant bird is too small for an outline. */
export const farBird: Drawing = [line("M-12-2Q-6-9 0 0Q6-9 12-2", INK, 2.4)];

export const cockroach: Drawing = [
  line("M-8-4-12 1M0-4V1M7-4 11 1M13-9Q22-22 30-18M13-8Q26-14 30-8", INK, 1.6),
  inked(BROWN, oval(0, -8, 14, 6)),
  flat(FUR, oval(9, -9, 1.6)),
];
