// The chains that open while he is a baby.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const baby: Entries<Card> = {
  egg: { chain: "egg", character: "hen", face: "worried", prop: "egg", opens: { ages: ["baby"] }, choices: [
    { id: "sit", changes: { mood: -10, discipline: 10 }, leans: { "civil-servant": 4 }, next: { card: "egg-chick", days: 2 }, pose: "bored" },
    { id: "fry", changes: { nutrition: 30, discipline: -10 }, leans: { politician: 4 }, next: { card: "egg-missing", days: 2 }, pose: "stuffed" },
  ], lapse: { next: { card: "egg-chick", days: 2 } } },
  "egg-chick": { chain: "egg", character: "hen", face: "cross", prop: "chick", choices: [
    { id: "mother", changes: { social: 20, nutrition: -15 }, leans: { singer: 4 }, next: { card: "egg-mothers-day", days: 4 }, pose: "happy" },
    { id: "return", changes: { mood: -15 }, money: 10, leans: { courier: 4 }, pose: "crying" },
    { id: "teach", needs: { atLeast: { study: 61 } }, changes: { study: 10, mood: -5 }, leans: { scientist: 4 }, next: { card: "egg-mothers-day", days: 4 }, pose: "happy" },
  ], lapse: { changes: { social: -5 }, next: { card: "egg-mothers-day", days: 4 } } },
  "egg-missing": { chain: "egg", character: "goose", face: "cross", prop: "clipboard", choices: [
    { id: "confess", changes: { discipline: 20, social: -20 }, leans: { "civil-servant": 4 }, pose: "sad" },
    { id: "swap", changes: { mood: 15, discipline: -10 }, leans: { footballer: 4 }, next: { card: "egg-ball", days: 3 }, pose: "happy" },
  ], lapse: { changes: { discipline: -5 } } },
  "egg-mothers-day": { chain: "egg", character: "owl", face: "glad", prop: "flowers", place: "school", choices: [
    { id: "go", changes: { mood: 30, social: -10 }, leans: { influencer: 4 }, gives: "party-hat", pose: "crying" },
    { id: "send", changes: { social: 10, mood: -10 }, leans: { barfly: 4 }, pose: "sad" },
  ], lapse: { changes: { mood: -5 } } },
  "egg-ball": { chain: "egg", character: "hen", face: "glad", prop: "trophy", choices: [
    { id: "agent", changes: { discipline: -10 }, money: 25, leans: { politician: 4 }, pose: "happy" },
    { id: "truth", changes: { discipline: 15, social: 10 }, leans: { barfly: 4 }, pose: "sad" },
  ], lapse: {} },

  godfather: { chain: "godfather", character: "fox", face: "sly", prop: "clipboard", opens: { ages: ["baby"] }, choices: [
    { id: "sign", changes: { discipline: -10 }, money: 15, leans: { politician: 4 }, next: { card: "godfather-company", days: 2 }, pose: "happy" },
    { id: "eat", changes: { nutrition: 15, health: -5 }, leans: { barfly: 4 }, next: { card: "godfather-pig", days: 2 }, pose: "stuffed" },
  ], lapse: { next: { card: "godfather-company", days: 2 } } },
  "godfather-company": { chain: "godfather", character: "goose", face: "cross", prop: "letter", choices: [
    { id: "cry", changes: { mood: -15, social: 15 }, leans: { influencer: 4 }, next: { card: "godfather-gift", days: 3 }, pose: "crying" },
    { id: "run", changes: { discipline: -15, health: 10 }, leans: { courier: 4 }, next: { card: "godfather-gift", days: 3 }, pose: "happy" },
    { id: "forms", needs: { atLeast: { discipline: 61 } }, changes: { study: 15, mood: -20 }, leans: { "civil-servant": 4 }, pose: "bored" },
  ], lapse: { money: -5, next: { card: "godfather-gift", days: 3 } } },
  "godfather-pig": { chain: "godfather", character: "pig", face: "worried", prop: "pot", choices: [
    { id: "bar", changes: { nutrition: 20, alcohol: 10 }, leans: { barfly: 4 }, next: { card: "godfather-advice", days: 4 }, pose: "stuffed" },
    { id: "church", changes: { hygiene: 20, discipline: 10 }, leans: { singer: 4 }, next: { card: "godfather-advice", days: 4 }, pose: "irritated" },
  ], lapse: { changes: { mood: -5 } } },
  "godfather-gift": { chain: "godfather", character: "fox", face: "worried", prop: "parcel", choices: [
    { id: "keep", changes: { discipline: -15 }, leans: { courier: 4 }, gives: "fan", pose: "happy" },
    { id: "report", changes: { discipline: 15 }, money: 10, leans: { "civil-servant": 4 }, pose: "sad" },
  ], lapse: {} },
  "godfather-advice": { chain: "godfather", character: "pig", face: "glad", prop: "bottle", place: "bar", choices: [
    { id: "advice", changes: { study: 10, mood: 10 }, leans: { barfly: 4 }, pose: "happy" },
    { id: "money", money: 12, leans: { footballer: 4 }, pose: "happy" },
  ], lapse: {} },

  jab: { chain: "jab", character: "tortoise", face: "glad", prop: "syringe", opens: { ages: ["baby"] }, choices: [
    { id: "jab", changes: { health: 15, mood: -25 }, leans: { scientist: 4 }, next: { card: "jab-glow", days: 2 }, pose: "crying" },
    { id: "run", changes: { mood: 15, health: -5 }, leans: { footballer: 4 }, next: { card: "jab-blessing", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "jab-blessing", days: 2 } } },
  "jab-glow": { chain: "jab", character: "tortoise", face: "worried", prop: "clipboard", choices: [
    { id: "study", changes: { study: 15, health: -10 }, leans: { scientist: 4 }, next: { card: "jab-paper", days: 3 }, pose: "sick" },
    { id: "rent", changes: { mood: -10 }, money: 15, leans: { influencer: 4 }, next: { card: "jab-paper", days: 3 }, pose: "bored" },
  ], lapse: { changes: { mood: -5 } } },
  "jab-blessing": { chain: "jab", character: "hen", face: "worried", prop: "flowers", choices: [
    { id: "bless", changes: { social: 15, hygiene: -15 }, leans: { singer: 4 }, gives: "fern", next: { card: "jab-paper", days: 3 }, pose: "irritated" },
    { id: "doctor", changes: { health: 15 }, money: -5, leans: { courier: 4 }, pose: "bored" },
  ], lapse: { changes: { social: -5 } } },
  "jab-paper": { chain: "jab", character: "owl", face: "glad", prop: "book", place: "school", choices: [
    { id: "talk", changes: { social: 20, mood: -10 }, leans: { politician: 4 }, pose: "happy" },
    { id: "read", changes: { study: 15, social: -5 }, leans: { scientist: 4 }, pose: "bored" },
  ], lapse: {} },

  dummy: { chain: "dummy", character: "capybara", face: "glad", opens: { ages: ["baby"] }, choices: [
    { id: "wait", changes: { mood: 10, nutrition: -10 }, leans: { barfly: 4 }, marks: ["cleiton"], next: { card: "dummy-friend", days: 2 }, pose: "bored" },
    { id: "push", changes: { health: 10, mood: -10 }, leans: { footballer: 4 }, next: { card: "dummy-record", days: 2 }, pose: "angry" },
  ], lapse: { next: { card: "dummy-friend", days: 2 } } },
  "dummy-friend": { chain: "dummy", character: "capybara", face: "worried", choices: [
    { id: "sing", changes: { social: 20, mood: -5 }, leans: { singer: 4 }, next: { card: "dummy-back", days: 4 }, pose: "happy" },
    { id: "cake", changes: { nutrition: 25, social: -10 }, leans: { courier: 4 }, next: { card: "dummy-back", days: 4 }, pose: "stuffed" },
    { id: "crowd", needs: { atLeast: { social: 61 } }, changes: { social: 10, mood: 20 }, money: -5, leans: { influencer: 4 }, next: { card: "dummy-back", days: 4 }, pose: "happy" },
  ], lapse: { changes: { social: -10 } } },
  "dummy-record": { chain: "dummy", character: "goose", face: "sly", prop: "clipboard", choices: [
    { id: "medal", changes: { social: 20 }, money: -8, leans: { footballer: 4 }, next: { card: "dummy-back", days: 4 }, pose: "happy" },
    { id: "deny", changes: { discipline: -10, mood: 10 }, leans: { politician: 4 }, next: { card: "dummy-back", days: 4 }, pose: "bored" },
  ], lapse: {} },
  "dummy-back": { chain: "dummy", character: "capybara", face: "glad", prop: "parcel", choices: [
    { id: "suck", changes: { mood: 25, hygiene: -25 }, leans: { barfly: 4 }, pose: "happy" },
    { id: "grow", changes: { discipline: 15, social: 10 }, leans: { "civil-servant": 4 }, pose: "sad" },
  ], lapse: {} },

  plan: { chain: "plan", character: "vulture", face: "glad", prop: "coffin", opens: { ages: ["baby"] }, choices: [
    { id: "buy", changes: { discipline: 10 }, money: -8, leans: { "civil-servant": 4 }, next: { card: "plan-fitting", days: 5 }, pose: "bored" },
    { id: "pee", changes: { mood: 20, hygiene: -10 }, leans: { barfly: 4 }, next: { card: "plan-bet", days: 5 }, pose: "happy" },
  ], lapse: { next: { card: "plan-bet", days: 5 } } },
  "plan-fitting": { chain: "plan", character: "vulture", face: "worried", prop: "coffin", choices: [
    { id: "pay", changes: { mood: 15 }, money: -10, leans: { influencer: 4 }, next: { card: "plan-points", days: 9 }, pose: "happy" },
    { id: "fold", changes: { health: 15, mood: -10 }, leans: { footballer: 4 }, next: { card: "plan-points", days: 9 }, pose: "irritated" },
  ], lapse: { changes: { mood: -5 }, next: { card: "plan-points", days: 9 } } },
  "plan-bet": { chain: "plan", character: "vulture", face: "sly", prop: "ticket", choices: [
    { id: "bet", changes: { lifespan: 8 }, money: -5, leans: { scientist: 4 }, next: { card: "plan-points", days: 9 }, pose: "angry" },
    { id: "sell", changes: { mood: -15 }, money: 15, leans: { politician: 4 }, next: { card: "plan-points", days: 9 }, pose: "sad" },
  ], lapse: { changes: { mood: -5 } } },
  "plan-points": { chain: "plan", character: "vulture", face: "worried", prop: "flowers", choices: [
    { id: "lunch", changes: { social: 25, nutrition: -10 }, pose: "happy" },
    { id: "delay", changes: { lifespan: 12, social: -10 }, pose: "happy" },
  ], lapse: {} },
};
