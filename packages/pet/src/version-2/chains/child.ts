// The chains that open while he is a child.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const child: Entries<Card> = {
  window: { chain: "window", character: "hen", face: "cross", prop: "ball", opens: { ages: ["child", "teenager"] }, choices: [
    { id: "own", changes: { discipline: 15 }, money: -10, leans: { footballer: 4 }, next: { card: "window-scout", days: 2 }, pose: "sad" },
    { id: "blame", changes: { mood: 10, social: -10 }, leans: { politician: 4 }, next: { card: "window-trial", days: 2 }, pose: "happy" },
    { id: "physics", needs: { atLeast: { study: 61 } }, changes: { study: 10, social: -5 }, leans: { scientist: 4 }, pose: "happy" },
  ], lapse: { changes: { social: -5 }, next: { card: "window-trial", days: 2 } } },
  "window-scout": { chain: "window", character: "fox", face: "sly", prop: "ticket", place: "park", choices: [
    { id: "trial", changes: { health: 15 }, money: -8, leans: { footballer: 4 }, next: { card: "window-mascot", days: 3 }, pose: "happy" },
    { id: "glazier", changes: { discipline: -15 }, money: 15, leans: { courier: 4 }, next: { card: "window-mascot", days: 3 }, pose: "happy" },
  ], lapse: {} },
  "window-trial": { chain: "window", character: "goose", face: "worried", prop: "clipboard", choices: [
    { id: "confess", changes: { social: 20, discipline: 10 }, money: -10, leans: { barfly: 4 }, pose: "crying" },
    { id: "podcast", changes: { social: -15 }, money: 15, leans: { influencer: 4 }, next: { card: "window-free", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "window-free", days: 3 } } },
  "window-free": { chain: "window", character: "capybara", face: "glad", prop: "parcel", choices: [
    { id: "sorry", changes: { social: 25, mood: -15 }, leans: { singer: 4 }, pose: "crying" },
    { id: "take", changes: { mood: -20 }, leans: { "civil-servant": 4 }, gives: "hammock", pose: "sad" },
  ], lapse: { changes: { mood: -5 } } },
  "window-mascot": { chain: "window", character: "owl", face: "worried", prop: "trophy", place: "school", choices: [
    { id: "keeper", changes: { social: 20, health: -10 }, leans: { footballer: 4 }, pose: "happy" },
    { id: "mascot", changes: { mood: 20, hygiene: -15 }, leans: { influencer: 4 }, pose: "happy" },
  ], lapse: {} },

  dog: { chain: "dog", character: "cat", face: "worried", prop: "dog", place: "street", opens: { ages: ["child", "teenager"] }, choices: [
    { id: "keep", changes: { mood: 25, hygiene: -20 }, leans: { footballer: 4 }, next: { card: "dog-owner", days: 2 }, pose: "happy" },
    { id: "posters", changes: { social: 15, nutrition: -10 }, leans: { courier: 4 }, next: { card: "dog-famous", days: 2 }, pose: "bored" },
  ], lapse: { next: { card: "dog-famous", days: 2 } } },
  "dog-owner": { chain: "dog", character: "pig", face: "cross", prop: "dog", place: "bar", choices: [
    { id: "share", changes: { social: 15, mood: -5 }, leans: { barfly: 4 }, next: { card: "dog-hero", days: 3 }, pose: "happy" },
    { id: "ransom", changes: { mood: -20 }, money: 20, leans: { politician: 4 }, pose: "sad" },
  ], lapse: { next: { card: "dog-hero", days: 3 } } },
  "dog-famous": { chain: "dog", character: "hen", face: "glad", prop: "phone", choices: [
    { id: "fame", changes: { social: 20, discipline: -10 }, leans: { influencer: 4 }, next: { card: "dog-hero", days: 3 }, pose: "happy" },
    { id: "song", changes: { mood: 15, social: -5 }, leans: { singer: 4 }, next: { card: "dog-hero", days: 3 }, pose: "crying" },
  ], lapse: { changes: { mood: -5 } } },
  "dog-hero": { chain: "dog", character: "goose", face: "glad", prop: "dog", place: "street", choices: [
    { id: "good", changes: { mood: 30 }, leans: { singer: 4 }, pose: "happy" },
    { id: "count", changes: { social: -10 }, money: 12, leans: { "civil-servant": 4 }, pose: "bored" },
  ], lapse: {} },

  june: { chain: "june", character: "owl", face: "worried", prop: "clipboard", place: "school", opens: { ages: ["child", "teenager"] }, choices: [
    { id: "groom", changes: { social: 20, mood: -10 }, leans: { singer: 4 }, gives: "straw-hat", next: { card: "june-bride", days: 1 }, pose: "irritated" },
    { id: "fire", changes: { study: 10, hygiene: -20 }, leans: { scientist: 4 }, next: { card: "june-fire", days: 1 }, pose: "happy" },
  ], lapse: { next: { card: "june-fire", days: 1 } } },
  "june-bride": { chain: "june", character: "cat", face: "cross", prop: "flowers", place: "school", choices: [
    { id: "dance", changes: { mood: 20, health: -10 }, leans: { singer: 4 }, marks: ["danced"], next: { card: "june-prize", days: 2 }, pose: "happy" },
    { id: "flee", changes: { nutrition: 25, social: -10 }, leans: { courier: 4 }, next: { card: "june-prize", days: 2 }, pose: "stuffed" },
  ], lapse: { changes: { social: -5 } } },
  "june-fire": { chain: "june", character: "goose", face: "cross", prop: "helmet", place: "school", choices: [
    { id: "proud", changes: { study: 15, discipline: -15 }, leans: { scientist: 4 }, next: { card: "june-prize", days: 2 }, pose: "happy" },
    { id: "report", changes: { discipline: 15, mood: -10 }, leans: { "civil-servant": 4 }, pose: "bored" },
    { id: "jump", needs: { atLeast: { health: 81 } }, changes: { social: 25, hygiene: -20 }, leans: { footballer: 4 }, next: { card: "june-prize", days: 2 }, pose: "happy" },
  ], lapse: {} },
  "june-prize": { chain: "june", character: "fox", face: "sly", prop: "ticket", place: "school", choices: [
    { id: "box", changes: { mood: -5 }, leans: { influencer: 4 }, gives: "propeller-cap", pose: "bored" },
    { id: "envelope", money: 8, leans: { barfly: 4 }, pose: "happy" },
  ], lapse: {} },

  easter: { chain: "easter", character: "fox", face: "glad", prop: "egg", opens: { ages: ["child", "teenager"] }, choices: [
    { id: "work", changes: { mood: -25 }, money: 20, leans: { influencer: 4 }, next: { card: "easter-stock", days: 2 }, pose: "irritated" },
    { id: "strike", changes: { social: 20, discipline: -10 }, leans: { politician: 4 }, next: { card: "easter-union", days: 2 }, pose: "angry" },
  ], lapse: { next: { card: "easter-union", days: 2 } } },
  "easter-stock": { chain: "easter", character: "fox", face: "worried", prop: "parcel", choices: [
    { id: "wrap", changes: { discipline: -20 }, money: 25, leans: { courier: 4 }, next: { card: "easter-review", days: 2 }, pose: "happy" },
    { id: "refuse", changes: { discipline: 20, mood: 5 }, leans: { "civil-servant": 4 }, pose: "bored" },
  ], lapse: {} },
  "easter-union": { chain: "easter", character: "hen", face: "cross", prop: "sign", place: "street", choices: [
    { id: "hens", changes: { social: 20, nutrition: -10 }, leans: { politician: 4 }, next: { card: "easter-review", days: 2 }, pose: "happy" },
    { id: "lay", changes: { study: 10, health: -10 }, leans: { scientist: 4 }, pose: "sick" },
  ], lapse: { changes: { social: -5 } } },
  "easter-review": { chain: "easter", character: "owl", face: "glad", prop: "letter", place: "school", choices: [
    { id: "tell", changes: { discipline: 15, study: -15 }, leans: { barfly: 4 }, pose: "sad" },
    { id: "smile", changes: { study: 10, mood: -10 }, leans: { influencer: 4 }, pose: "bored" },
  ], lapse: {} },

  tooth: { chain: "tooth", character: "tortoise", face: "worried", prop: "clipboard", opens: { ages: ["child"] }, choices: [
    { id: "bike", changes: { mood: 15, health: -10 }, leans: { courier: 4 }, next: { card: "tooth-fairy", days: 1 }, pose: "happy" },
    { id: "wait", changes: { nutrition: -15, discipline: 10 }, leans: { "civil-servant": 4 }, next: { card: "tooth-whistle", days: 2 }, pose: "bored" },
  ], lapse: { next: { card: "tooth-whistle", days: 2 } } },
  "tooth-fairy": { chain: "tooth", character: "vulture", face: "sly", prop: "money", choices: [
    { id: "sell", changes: { lifespan: -3 }, money: 15, leans: { politician: 4 }, next: { card: "tooth-new", days: 3 }, pose: "happy" },
    { id: "cola", changes: { study: 15 }, leans: { scientist: 4 }, next: { card: "tooth-new", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "tooth-new", days: 3 } } },
  "tooth-whistle": { chain: "tooth", character: "goose", face: "cross", choices: [
    { id: "referee", changes: { social: -15 }, money: 10, leans: { footballer: 4 }, next: { card: "tooth-new", days: 3 }, pose: "happy" },
    { id: "flute", changes: { social: 15, nutrition: -5 }, leans: { singer: 4 }, next: { card: "tooth-new", days: 3 }, pose: "happy" },
  ], lapse: { changes: { discipline: -5 } } },
  "tooth-new": { chain: "tooth", character: "tortoise", face: "glad", prop: "syringe", choices: [
    { id: "braces", changes: { hygiene: 15 }, money: -8, leans: { influencer: 4 }, pose: "happy" },
    { id: "opener", changes: { social: 15 }, leans: { barfly: 4 }, pose: "happy" },
  ], lapse: {} },

  stickers: { chain: "stickers", character: "capybara", face: "glad", prop: "ticket", place: "park", opens: { ages: ["child", "teenager"] }, choices: [
    { id: "album", changes: { mood: 25, social: -5 }, leans: { "civil-servant": 4 }, next: { card: "stickers-empty", days: 2 }, pose: "happy" },
    { id: "market", changes: { social: -10 }, money: 15, leans: { politician: 4 }, next: { card: "stickers-bubble", days: 2 }, pose: "happy" },
    { id: "flip", needs: { atLeast: { health: 81 } }, changes: { social: 20, mood: -5 }, money: 5, leans: { footballer: 4 }, next: { card: "stickers-empty", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "stickers-bubble", days: 2 } } },
  "stickers-empty": { chain: "stickers", character: "owl", face: "worried", prop: "book", place: "school", choices: [
    { id: "think", changes: { study: 10, mood: -10 }, leans: { barfly: 4 }, pose: "sad" },
    { id: "moss", changes: { mood: 15, hygiene: -15 }, leans: { scientist: 4 }, pose: "happy" },
  ], lapse: { changes: { mood: -5 } } },
  "stickers-bubble": { chain: "stickers", character: "fox", face: "worried", prop: "phone", place: "street", choices: [
    { id: "sell", changes: { social: -20 }, money: 20, leans: { courier: 4 }, next: { card: "stickers-crash", days: 2 }, pose: "happy" },
    { id: "warn", changes: { social: 20 }, money: -5, leans: { singer: 4 }, next: { card: "stickers-crash", days: 2 }, pose: "sad" },
  ], lapse: { next: { card: "stickers-crash", days: 2 } } },
  "stickers-crash": { chain: "stickers", character: "pig", face: "worried", prop: "parcel", place: "bar", choices: [
    { id: "paper", changes: { social: 15, hygiene: -10 }, leans: { influencer: 4 }, pose: "happy" },
    { id: "coasters", changes: { nutrition: 20 }, leans: { barfly: 4 }, pose: "stuffed" },
  ], lapse: {} },
};
