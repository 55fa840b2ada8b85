// Each faces right, with its origin on the ground.
import { box, type Drawing, flat, inked, line, oval, type Part, put, tube } from "../art/drawing.ts";
import { BLUE, GREY, INK, ORANGE, RED, SKY, SLATE, WHITE, YELLOW } from "../art/palette.ts";
import { row } from "./shapes.ts";

function wheel(x: number, radius: number): Part {
  return put([inked(SLATE, oval(0, 0, radius)), inked(GREY, oval(0, 0, radius * 0.45))], x, -radius);
}

export const pedalBoat: Drawing = [
  tube(WHITE, "M52-26Q78-50 58-80Q48-112 72-112", 15),
  inked(ORANGE, "M80-120 104-108 80-102Z"),
  inked(WHITE, oval(72, -112, 14, 12)),
  flat(INK, oval(75, -115, 2.6)),
  inked(WHITE, "M-84-56Q-60-34-30-38H50Q80-30 62 0H-56Q-80-16-84-56Z"),
  line("M-50-24Q-20-2 20-24M-36-28Q-18-16 2-27", INK, 2),
];

export function beetle(colour: string): Drawing {
  return [
    inked(colour, "M-84-16Q-80-52-52-62Q-36-92 0-90Q26-88 38-60Q78-56 84-16Z"),
    inked(SKY, "M-42-60Q-32-80-10-80V-60ZM-2-80Q20-80 28-60H-2Z"),
    line("M-6-56V-20M2-48h8", INK, 2),
    inked(colour, "M-80-14Q-76-46-50-46T-22-14ZM24-14Q28-46 52-46T82-14Z"),
    wheel(-50, 17),
    wheel(52, 17),
    inked(YELLOW, oval(76, -38, 5, 7)),
    tube(GREY, "M-90-15h10M80-15h10", 2),
  ];
}

export const bus: Drawing = [
  inked(YELLOW, box(-150, -160, 300, 140, 14)),
  flat(BLUE, "M-148-66H148v22H-148Z"),
  inked(
    SKY,
    row(-136, 90, 56, (x) => box(x, -142, 46, 52, 5)),
  ),
  inked(RED, box(-154, -58, 9, 20)),
  wheel(-90, 25),
  wheel(90, 25),
];

export const bicycle: Drawing = [
  line(oval(-36, -23, 22) + oval(38, -23, 22), INK, 5),
  tube(RED, "M-36-23-14-56H26L0-23H-36M0-23-16-64M38-23 22-70H10", 2.5),
  inked(INK, box(-28, -70, 22, 6)),
];
