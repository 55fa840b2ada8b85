// Hats are drawn around the top of the duck's head, with its beak to the right.
import type { Outfit } from "@core/fractions/adventure";
import { dot, line, oval, put, repeat, scatter, shape } from "../drawings/markup.ts";
import { flower, STAR_OUTLINE } from "../drawings/props.ts";

const BROWN = "#5f3a1e";
const INK = "#16264a";
const DOME = "M-14 3C-15-15 13-16 14 1Q0-2-14 3Z";

export const HATS: Readonly<Record<Outfit["hat"], { readonly name: string; readonly markup: string }>> = {
  none: { name: "Sem chapéu", markup: "" },
  cap: {
    name: "Boné",
    markup:
      shape(DOME, "#ff5560", "#8f1f2c") +
      shape("M5 0Q18-6 26 1 16 3 5 0Z", "#fff", "#8f1f2c") +
      put(2, -6, shape(STAR_OUTLINE, "#ffd84a"), 0.4),
  },
  straw: {
    name: "Chapéu de palha",
    markup:
      shape("M-24 3Q0-10 24-1 4 4-24 3Z", "#f5d27a", "#96681c") +
      shape("M-12-1C-12-19 10-20 11-3Q0 1-12-1Z", "#f5d27a", "#96681c") +
      line("M-10-4Q0-2 9-6", "#ff5560", 3.5),
  },
  bow: {
    name: "Laço",
    markup: put(
      -3,
      -4,
      shape("M0 0C-20-20-22 12 0 0 22 12 20-20 0 0Z", "#ff6fa5", "#96224f") +
        scatter(dot(0, 0, 1.4, "#fff"), [-11, -4], [-9, 1], [11, -4], [9, 1]) +
        dot(0, -1, 3.6, "#ffb3cf", "#96224f"),
      1,
      -14,
    ),
  },
  pirate: {
    name: "Chapéu de pirata",
    markup:
      shape("M-22 3Q-20-8-13-8C-8-23 9-24 13-10Q21-11 23 0 0-3-22 3Z", "#33384f", INK) +
      line("M-19 0Q0-5 20-2", "#ffd84a", 1.6) +
      line("M-5-14 5-7M5-14-5-7", "#fff") +
      dot(0, -12, 3, "#fff"),
  },
  flowers: {
    name: "Coroa de flores",
    markup:
      line("M-14 4Q0-5 14 0", "#2c7d43", 4) +
      ["#fff", "#ff6fa5", "#b592ff", "#fff"]
        .map((petal, i) => put(i * 9 - 13, [2, -3, -4, -2][i] ?? 0, flower(petal), 0.75))
        .join(""),
  },
  leather: {
    name: "Chapéu de couro",
    markup:
      shape("M-23 2C-20-26 20-28 23-2Q0-4-23 2Z", "#b8743a", BROWN) +
      line("M-18-2C-14-20 14-22 18-5", "#ffe6bd", 1.2, "1.5 3") +
      scatter(shape(STAR_OUTLINE, "#ffe680"), [0, -10, 0.55], [-10, -6, 0.3], [10, -8, 0.3]),
  },
  propeller: {
    name: "Boné de hélice",
    markup:
      shape(DOME, "#4f9be0", INK) +
      shape("M-6 0Q-6-8-1-11 6-8 6-1Z", "#ffd84a", INK) +
      line("M-1-11V-18", INK) +
      shape("M-1-18C-20-27-20-12-1-18 18-26 18-11-1-18Z", "#ff5560", INK),
  },
  diver: {
    name: "Máscara de mergulho",
    markup:
      line("M6 20Q-12 24-12 6V-10q0-5 5-5", INK, 6) +
      line("M6 20Q-12 24-12 6V-10q0-5 5-5", "#ff8f2b", 3) +
      line("M-15 10-5 9", INK, 3.5) +
      shape("M0 1H13Q18 1 18 8T13 15H9L7 12 4 16H0Q-6 16-6 8T0 1Z", "#9fe0ff66", "#ff5560"),
  },
  frog: {
    name: "Gorro de sapo",
    markup:
      shape("M-16 6C-18-15 14-17 16 2Q0-3-16 6Z", "#a5e04a", "#3c6b14") +
      scatter(dot(0, 0, 5.5, "#fff", "#3c6b14") + dot(1, 0, 2.4, INK), [-6, -12], [8, -13]) +
      line("M-4-4Q2-1 8-5", "#3c6b14", 1.5),
  },
  wizard: {
    name: "Chapéu de mago",
    markup:
      shape("M-21 4Q0-9 21-1 2 4-21 4Z", "#5b44c8", INK) +
      shape("M-11 0Q-6-14-7-20L-16-21Q-4-34 3-22L11-2Q0 2-11 0Z", "#7159e8", INK) +
      scatter(shape(STAR_OUTLINE, "#ffd84a"), [1, -8, 0.45], [-2, -20, 0.28]),
  },
  pineapple: {
    name: "Abacaxi",
    markup:
      repeat(5, (i) => put(0, -14, shape("M0 0Q-5-7 0-14 5-7 0 0Z", "#4fb85a", "#1d6238"), 1, i * 30 - 60)) +
      oval(0, -7, 11, 10, "#ffc23a", "#96681c") +
      line("M-8-12 4 1M-2-16 9-4M8-12-4 1M2-16-9-4", "#c98a1c", 1.2),
  },
  crown: {
    name: "Coroa",
    markup:
      shape("M-12 2-16-15-7-8 0-20 6-9 15-17 12 0Q0-2-12 2Z", "#ffd84a", "#8a5a08") +
      scatter(dot(0, 0, 2.2, "#fff", "#8a5a08"), [-16, -16], [0, -21], [15, -18]) +
      dot(0, -5, 2.6, "#ff5560") +
      scatter(dot(0, 0, 1.7, "#4f9be0"), [-8, -3], [8, -4]),
  },
};
