// The chains that a vice opens. They are the best stories that he has, and they cost him life.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const vices: Entries<Card> = {
  night: { chain: "night", character: "goose", face: "cross", prop: "sign", opens: { ages: ["baby", "child", "teenager", "adult", "old"], needs: { anyOf: ["hangover"] }, urgent: true }, choices: [
    { id: "trace", changes: { nutrition: -15, social: 15 }, leans: { barfly: 4 }, gives: "traffic-cone", next: { card: "night-statue", days: 1 }, pose: "hangover" },
    { id: "more", changes: { alcohol: 30, mood: 20, lifespan: -6 }, leans: { barfly: 4 }, next: { card: "night-promise", days: 1 }, pose: "drunk" },
  ], lapse: { next: { card: "night-statue", days: 1 } } },
  "night-statue": { chain: "night", character: "hen", face: "sly", prop: "phone", choices: [
    { id: "swap", changes: { health: -10, discipline: 20 }, leans: { "civil-servant": 4 }, pose: "sad" },
    { id: "job", changes: { hygiene: -30 }, money: 25, leans: { influencer: 4 }, pose: "bored" },
  ], lapse: {} },
  "night-promise": { chain: "night", character: "pig", face: "glad", prop: "bottle", place: "bar", choices: [
    { id: "bar", changes: { mood: 20 }, money: -30, leans: { barfly: 4 }, gives: "drinks-cart", pose: "happy" },
    { id: "dad", changes: { social: 30, alcohol: 20, lifespan: -4 }, leans: { singer: 4 }, pose: "crying" },
  ], lapse: {} },

  gang: { chain: "gang", character: "fox", face: "sly", prop: "key", place: "street", opens: { ages: ["child", "teenager", "adult", "old"], needs: { atMost: { discipline: 30 } }, urgent: true }, choices: [
    { id: "dig", changes: { nutrition: 35, lifespan: -8 }, leans: { politician: 4 }, next: { card: "gang-heist", days: 2 }, pose: "stuffed" },
    { id: "rat", changes: { discipline: 25, social: -15 }, leans: { "civil-servant": 4 }, next: { card: "gang-witness", days: 2 }, pose: "bored" },
  ], lapse: {} },
  "gang-heist": { chain: "gang", character: "cat", face: "sly", prop: "helmet", place: "street", choices: [
    { id: "jump", changes: { health: -25, lifespan: -8 }, money: 60, leans: { courier: 4 }, gives: "cangaceiro-hat", next: { card: "gang-witness", days: 2 }, pose: "sick" },
    { id: "quit", changes: { discipline: 25, mood: -10 }, leans: { footballer: 4 }, pose: "sad" },
  ], lapse: {} },
  "gang-witness": { chain: "gang", character: "goose", face: "worried", prop: "parcel", choices: [
    { id: "hare", changes: { social: -15, mood: 15 }, leans: { influencer: 4 }, pose: "happy" },
    { id: "lamp", changes: { discipline: 20, nutrition: -10 }, leans: { scientist: 4 }, pose: "bored" },
  ], lapse: {} },

  shark: { chain: "shark", character: "fox", face: "sly", prop: "money", opens: { ages: ["teenager", "adult", "old"], needs: { atMost: { money: -1 } }, urgent: true }, choices: [
    { id: "borrow", changes: { lifespan: -8 }, money: 60, leans: { politician: 4 }, next: { card: "shark-foot", days: 3 }, pose: "happy" },
    { id: "fur", changes: { hygiene: -20, mood: -15 }, money: 20, leans: { courier: 4 }, pose: "sad" },
  ], lapse: {} },
  "shark-foot": { chain: "shark", character: "fox", face: "cross", prop: "key", choices: [
    { id: "pay", changes: { discipline: 15 }, money: -75, leans: { "civil-servant": 4 }, pose: "crying" },
    { id: "foot", changes: { health: -15, social: 10, lifespan: -4 }, leans: { footballer: 4 }, pose: "angry" },
    { id: "luck", needs: { atLeast: { study: 61 } }, changes: { mood: 15 }, leans: { scientist: 4 }, pose: "happy" },
  ], lapse: { money: -60 } },

  "will-booze": { chain: "will", character: "pig", face: "worried", prop: "bottle", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.booze"] }, urgent: true }, choices: [
    { id: "keep", changes: { mood: 20, lifespan: -4 }, leans: { barfly: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
    { id: "pour", changes: { discipline: 15, mood: -10 }, leans: { "civil-servant": 4 }, next: { card: "will-grave", days: 3 }, pose: "sad" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-screens": { chain: "will", character: "owl", face: "worried", prop: "phone", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.screens"] }, urgent: true }, choices: [
    { id: "look", changes: { mood: 20, lifespan: -4 }, leans: { influencer: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
    { id: "wipe", changes: { discipline: 15, mood: -10 }, leans: { scientist: 4 }, next: { card: "will-grave", days: 3 }, pose: "sad" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-grease": { chain: "will", character: "tortoise", face: "worried", prop: "pot", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.grease"] }, urgent: true }, choices: [
    { id: "fry", changes: { nutrition: 30, lifespan: -4 }, leans: { barfly: 4 }, next: { card: "will-grave", days: 3 }, pose: "stuffed" },
    { id: "drum", changes: { health: 10, mood: -5 }, leans: { singer: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-gossip": { chain: "will", character: "hen", face: "sly", prop: "book", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.gossip"] }, urgent: true }, choices: [
    { id: "read", changes: { social: 25, lifespan: -4 }, leans: { politician: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
    { id: "sell", changes: { social: -10 }, money: 15, leans: { courier: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-roaming": { chain: "will", character: "cat", face: "glad", prop: "letter", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.roaming"] }, urgent: true }, choices: [
    { id: "go", changes: { mood: 25, lifespan: -4 }, leans: { courier: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
    { id: "dig", changes: { health: 10, hygiene: -15 }, leans: { footballer: 4 }, next: { card: "will-grave", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-sloth": { chain: "will", character: "capybara", face: "glad", prop: "letter", opens: { ages: ["baby", "child"], needs: { anyOf: ["vice.sloth"] }, urgent: true }, choices: [
    { id: "nap", changes: { mood: 20, lifespan: -4 }, leans: { barfly: 4 }, next: { card: "will-grave", days: 3 }, pose: "sleeping" },
    { id: "finish", changes: { study: 15, mood: -5 }, leans: { "civil-servant": 4 }, next: { card: "will-grave", days: 3 }, pose: "bored" },
  ], lapse: { next: { card: "will-grave", days: 3 } } },
  "will-grave": { chain: "will", character: "vulture", face: "glad", prop: "flowers", place: "park", choices: [
    { id: "vow", changes: { discipline: 15, lifespan: 6 }, leans: { scientist: 4 }, pose: "angry" },
    { id: "eat", changes: { nutrition: 20, mood: 10 }, leans: { singer: 4 }, pose: "stuffed" },
  ], lapse: {} },
};
