// The chains that open once he is old. Their consequences come quickly, since they must.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const old: Entries<Card> = {
  proof: { chain: "proof", character: "goose", face: "cross", prop: "clipboard", opens: { ages: ["old"] }, choices: [
    { id: "prove", changes: { mood: -20, discipline: 15 }, next: { card: "proof-queue", days: 1 }, pose: "irritated" },
    { id: "dead", changes: { mood: 25 }, money: -10, next: { card: "proof-papers", days: 1 }, pose: "happy" },
  ], lapse: { next: { card: "proof-papers", days: 1 } } },
  "proof-queue": { chain: "proof", character: "tortoise", face: "glad", prop: "clipboard", place: "street", choices: [
    { id: "fart", changes: { hygiene: -20 }, money: 25, pose: "happy" },
    { id: "moan", changes: { mood: 20, social: -10 }, pose: "angry" },
  ], lapse: {} },
  "proof-papers": { chain: "proof", character: "vulture", face: "sly", prop: "ticket", choices: [
    { id: "flee", changes: { social: -25, mood: 30 }, marks: ["fugitive"], pose: "happy" },
    { id: "wake", changes: { social: 35, alcohol: 20 }, pose: "crying" },
  ], lapse: {} },

  grandson: { chain: "grandson", character: "fox", face: "worried", prop: "phone", opens: { ages: ["old"] }, choices: [
    { id: "pay", changes: { mood: 20 }, money: -20, next: { card: "grandson-sunday", days: 1 }, pose: "happy" },
    { id: "talk", changes: { social: 20, nutrition: -15 }, next: { card: "grandson-mercy", days: 1 }, pose: "happy" },
  ], lapse: { next: { card: "grandson-mercy", days: 1 } } },
  "grandson-sunday": { chain: "grandson", character: "fox", face: "worried", prop: "cake", choices: [
    { id: "joke", changes: { mood: 30, social: -5 }, pose: "happy" },
    { id: "slip", changes: { social: 25 }, money: -5, pose: "crying" },
  ], lapse: {} },
  "grandson-mercy": { chain: "grandson", character: "fox", face: "cross", prop: "money", choices: [
    { id: "cash", changes: { social: -10 }, money: 40, pose: "happy" },
    { id: "group", changes: { mood: 25, social: 10 }, pose: "happy" },
  ], lapse: {} },

  bingo: { chain: "bingo", character: "hen", face: "sly", prop: "ticket", opens: { ages: ["old"] }, choices: [
    { id: "play", changes: { mood: 25 }, money: -15, next: { card: "bingo-raid", days: 1 }, pose: "happy" },
    { id: "call", changes: { social: 20, nutrition: -10 }, next: { card: "bingo-fix", days: 1 }, pose: "happy" },
  ], lapse: { next: { card: "bingo-raid", days: 1 } } },
  "bingo-raid": { chain: "bingo", character: "goose", face: "cross", prop: "sign", choices: [
    { id: "bingo", changes: { social: -20, discipline: -10 }, gives: "fridge", pose: "happy" },
    { id: "cover", changes: { social: 30, health: -10 }, pose: "angry" },
  ], lapse: {} },
  "bingo-fix": { chain: "bingo", character: "tortoise", face: "sly", prop: "money", choices: [
    { id: "slow", changes: { mood: 25, nutrition: -20 }, pose: "crying" },
    { id: "trade", changes: { lifespan: 10, social: -10 }, pose: "happy" },
  ], lapse: {} },

  memoirs: { chain: "memoirs", character: "owl", face: "glad", prop: "book", opens: { ages: ["old"] }, choices: [
    { id: "true", changes: { study: 15, mood: -10 }, next: { card: "memoirs-critic", days: 1 }, pose: "sad" },
    { id: "lies", changes: { mood: 25, discipline: -15 }, next: { card: "memoirs-sued", days: 1 }, pose: "happy" },
  ], lapse: { next: { card: "memoirs-sued", days: 1 } } },
  "memoirs-critic": { chain: "memoirs", character: "capybara", face: "glad", prop: "book", choices: [
    { id: "you", changes: { mood: 30 }, pose: "crying" },
    { id: "sponsor", changes: { mood: -10 }, money: 30, gives: "bookshelf", pose: "happy" },
  ], lapse: {} },
  "memoirs-sued": { chain: "memoirs", character: "cat", face: "cross", prop: "book", choices: [
    { id: "errata", changes: { social: 20, mood: -10 }, pose: "sad" },
    { id: "stand", changes: { health: -15 }, money: 35, pose: "sick" },
  ], lapse: { changes: { social: -5 } } },

  list: { chain: "list", character: "vulture", face: "glad", prop: "clipboard", opens: { ages: ["old"] }, choices: [
    { id: "fly", changes: { mood: 30, health: -10 }, next: { card: "list-view", days: 1 }, pose: "happy" },
    { id: "sea", changes: { mood: 15, hygiene: 20, nutrition: -15 }, next: { card: "list-beach", days: 1 }, pose: "happy" },
  ], lapse: { changes: { mood: -5 } } },
  "list-view": { chain: "list", character: "hen", face: "worried", prop: "flowers", choices: [
    { id: "saint", changes: { discipline: -15 }, money: 30, pose: "happy" },
    { id: "cried", changes: { social: 30 }, pose: "crying" },
  ], lapse: {} },
  "list-beach": { chain: "list", character: "capybara", face: "glad", place: "park", choices: [
    { id: "waves", changes: { mood: 30, hygiene: -15 }, pose: "crying" },
    { id: "refund", changes: { mood: -5 }, money: 20, pose: "angry" },
  ], lapse: {} },
};
