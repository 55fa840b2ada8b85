// The chains that open while he is an adult, whatever his life.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const adult: Entries<Card> = {
  pyramid: { chain: "pyramid", character: "fox", face: "glad", prop: "sign", opens: { ages: ["adult"] }, choices: [
    { id: "join", changes: { mood: 20 }, money: -25, next: { card: "pyramid-diamond", days: 2 }, pose: "happy" },
    { id: "refuse", changes: { discipline: 10, mood: -10 }, next: { card: "pyramid-neighbours", days: 2 }, pose: "bored" },
  ], lapse: { next: { card: "pyramid-neighbours", days: 2 } } },
  "pyramid-diamond": { chain: "pyramid", character: "fox", face: "worried", prop: "key", choices: [
    { id: "keep", changes: { social: -40, discipline: -20 }, money: 150, next: { card: "pyramid-top", days: 2 }, pose: "happy" },
    { id: "refund", changes: { social: 35 }, money: -10, pose: "happy" },
  ], lapse: { changes: { social: -10 } } },
  "pyramid-top": { chain: "pyramid", character: "goose", face: "sly", prop: "clipboard", choices: [
    { id: "bank", changes: { mood: -25 }, money: 200, marks: ["tycoon"], gives: "top-hat", pose: "bored" },
    { id: "confess", changes: { social: 40, discipline: 25 }, money: -120, pose: "crying" },
  ], lapse: { money: -100 } },
  "pyramid-neighbours": { chain: "pyramid", character: "hen", face: "worried", prop: "phone", choices: [
    { id: "lend", changes: { social: 30 }, money: -30, pose: "happy" },
    { id: "told", changes: { mood: 25, social: -15 }, pose: "happy" },
    { id: "hack", needs: { atLeast: { study: 81 } }, changes: { social: 10, nutrition: -20 }, money: 20, next: { card: "pyramid-diamond", days: 2 }, pose: "happy" },
  ], lapse: { changes: { social: -5 } } },

  manager: { chain: "manager", character: "hen", face: "cross", prop: "clipboard", opens: { ages: ["adult", "old"] }, choices: [
    { id: "run", changes: { discipline: 15, mood: -20 }, next: { card: "manager-leak", days: 2 }, pose: "irritated" },
    { id: "her", changes: { mood: 15, social: -10 }, next: { card: "manager-rules", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "manager-rules", days: 2 } } },
  "manager-leak": { chain: "manager", character: "capybara", face: "glad", choices: [
    { id: "fix", changes: { discipline: 15 }, money: -20, next: { card: "manager-meeting", days: 2 }, pose: "sad" },
    { id: "pool", changes: { social: 20, hygiene: -20 }, gives: "paddling-pool", next: { card: "manager-meeting", days: 2 }, pose: "happy" },
  ], lapse: { changes: { hygiene: -10 }, next: { card: "manager-meeting", days: 2 } } },
  "manager-rules": { chain: "manager", character: "hen", face: "sly", prop: "letter", choices: [
    { id: "obey", changes: { discipline: 20, mood: -20 }, pose: "sad" },
    { id: "revolt", changes: { social: 20 }, money: -15, next: { card: "manager-meeting", days: 2 }, pose: "angry" },
    { id: "clause", needs: { atLeast: { discipline: 81 } }, changes: { mood: 20, study: 5, social: -10 }, pose: "happy" },
  ], lapse: { money: -5 } },
  "manager-meeting": { chain: "manager", character: "owl", face: "worried", prop: "clipboard", choices: [
    { id: "beige", changes: { discipline: 10, social: -15 }, pose: "bored" },
    { id: "eat", changes: { nutrition: 25, health: -5 }, pose: "stuffed" },
  ], lapse: {} },

  cousin: { chain: "cousin", character: "pig", face: "worried", prop: "letter", opens: { ages: ["adult", "old"] }, choices: [
    { id: "search", changes: { social: 20, nutrition: -20 }, next: { card: "cousin-found", days: 2 }, pose: "sad" },
    { id: "hide", changes: { nutrition: 25, mood: -20 }, next: { card: "cousin-wake", days: 2 }, pose: "stuffed" },
  ], lapse: { next: { card: "cousin-wake", days: 2 } } },
  "cousin-found": { chain: "cousin", character: "pig", face: "cross", prop: "phone", place: "bar", choices: [
    { id: "soya", changes: { mood: -25, health: 10 }, pose: "crying" },
    { id: "peace", changes: { social: 25, alcohol: 25 }, next: { card: "cousin-lunch", days: 2 }, pose: "drunk" },
  ], lapse: {} },
  "cousin-wake": { chain: "cousin", character: "vulture", face: "worried", prop: "coffin", choices: [
    { id: "speech", changes: { social: 20, mood: -15 }, next: { card: "cousin-lunch", days: 2 }, pose: "crying" },
    { id: "confess", changes: { discipline: 20, social: -20 }, next: { card: "cousin-lunch", days: 2 }, pose: "crying" },
  ], lapse: { next: { card: "cousin-lunch", days: 2 } } },
  "cousin-lunch": { chain: "cousin", character: "pig", face: "glad", prop: "pot", choices: [
    { id: "eat", changes: { nutrition: 40, mood: -10 }, pose: "stuffed" },
    { id: "salad", changes: { social: 15, health: 10 }, gives: "barbecue", pose: "happy" },
  ], lapse: {} },

  race: { chain: "race", character: "tortoise", face: "sly", prop: "trophy", place: "park", opens: { ages: ["adult"] }, choices: [
    { id: "race", changes: { health: 10, mood: -15 }, next: { card: "race-nap", days: 2 }, pose: "angry" },
    { id: "therapy", changes: { mood: 15 }, money: -15, next: { card: "race-film", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "race-film", days: 2 } } },
  "race-nap": { chain: "race", character: "capybara", face: "glad", place: "park", choices: [
    { id: "nap", changes: { mood: 30, social: -15 }, next: { card: "race-again", days: 3 }, pose: "sleeping" },
    { id: "run", changes: { health: -15, social: 20 }, next: { card: "race-line", days: 4 }, pose: "angry" },
  ], lapse: { next: { card: "race-again", days: 3 } } },
  "race-line": { chain: "race", character: "tortoise", face: "worried", prop: "syringe", place: "park", choices: [
    { id: "vow", changes: { lifespan: -12, mood: 30 }, marks: ["photo-finish"], pose: "angry" },
    { id: "draw", changes: { social: 25, health: 15 }, pose: "happy" },
  ], lapse: {} },
  "race-again": { chain: "race", character: "tortoise", face: "glad", prop: "trophy", choices: [
    { id: "five", changes: { health: -10, mood: 10 }, next: { card: "race-line", days: 2 }, pose: "angry" },
    { id: "polish", changes: { discipline: 15 }, money: 10, pose: "sad" },
  ], lapse: { changes: { mood: -5 } } },
  "race-film": { chain: "race", character: "fox", face: "sly", prop: "ticket", choices: [
    { id: "act", changes: { social: -10 }, money: 35, pose: "sleeping" },
    { id: "rewrite", changes: { mood: 20, study: 10 }, pose: "happy" },
  ], lapse: {} },

  sofa: { chain: "sofa", character: "capybara", face: "worried", prop: "parcel", opens: { ages: ["adult", "old"] }, choices: [
    { id: "stay", changes: { social: 25, nutrition: -20 }, next: { card: "sofa-family", days: 2 }, pose: "happy" },
    { id: "fight", changes: { discipline: 10, mood: -10 }, next: { card: "sofa-hearing", days: 2 }, pose: "angry" },
  ], lapse: { changes: { social: -10 }, next: { card: "sofa-hearing", days: 2 } } },
  "sofa-family": { chain: "sofa", character: "capybara", face: "glad", choices: [
    { id: "spa", changes: { hygiene: -25 }, money: 40, next: { card: "sofa-river", days: 2 }, pose: "happy" },
    { id: "join", changes: { mood: 30, discipline: -15 }, next: { card: "sofa-river", days: 2 }, pose: "sleeping" },
  ], lapse: { changes: { nutrition: -10 }, next: { card: "sofa-river", days: 2 } } },
  "sofa-hearing": { chain: "sofa", character: "goose", face: "cross", prop: "clipboard", place: "street", choices: [
    { id: "stay", changes: { social: 25, health: -10 }, next: { card: "sofa-river", days: 2 }, pose: "angry" },
    { id: "dig", changes: { hygiene: -30, mood: 20 }, next: { card: "sofa-river", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "sofa-river", days: 2 } } },
  "sofa-river": { chain: "sofa", character: "capybara", face: "glad", prop: "flowers", place: "park", choices: [
    { id: "hug", changes: { mood: 30, hygiene: -15 }, pose: "crying" },
    { id: "rock", changes: { social: 15 }, gives: "sofa", pose: "happy" },
  ], lapse: {} },

  lottery: { chain: "lottery", character: "pig", face: "glad", prop: "ticket", place: "bar", opens: { ages: ["adult", "old"] }, choices: [
    { id: "in", changes: { social: 15 }, money: -10, next: { card: "lottery-ticket", days: 2 }, pose: "happy" },
    { id: "out", changes: { study: 10, social: -15 }, next: { card: "lottery-won", days: 2 }, pose: "bored" },
  ], lapse: { next: { card: "lottery-won", days: 2 } } },
  "lottery-ticket": { chain: "lottery", character: "hen", face: "glad", prop: "phone", choices: [
    { id: "wait", changes: { hygiene: -35, social: 10 }, next: { card: "lottery-share", days: 1 }, pose: "stuffed" },
    { id: "surgery", changes: { health: -20, mood: 10 }, next: { card: "lottery-share", days: 3 }, pose: "sick" },
  ], lapse: { changes: { social: -10 }, next: { card: "lottery-share", days: 2 } } },
  "lottery-share": { chain: "lottery", character: "goose", face: "worried", prop: "money", place: "street", choices: [
    { id: "take", changes: { social: -10 }, money: 30, pose: "happy" },
    { id: "round", changes: { social: 30, alcohol: 30 }, pose: "drunk" },
  ], lapse: {} },
  "lottery-won": { chain: "lottery", character: "pig", face: "sly", prop: "key", place: "bar", choices: [
    { id: "mind", changes: { alcohol: 25 }, money: 35, next: { card: "lottery-broke", days: 3 }, pose: "drunk" },
    { id: "sulk", changes: { mood: -15, study: 15 }, next: { card: "lottery-broke", days: 3 }, pose: "angry" },
  ], lapse: { changes: { mood: -10 }, next: { card: "lottery-broke", days: 3 } } },
  "lottery-broke": { chain: "lottery", character: "fox", face: "glad", prop: "parcel", choices: [
    { id: "hat", changes: { discipline: -10 }, gives: "fruit-hat", pose: "happy" },
    { id: "welcome", changes: { social: 25, nutrition: -10 }, pose: "happy" },
  ], lapse: {} },

  wedding: { chain: "wedding", character: "cat", face: "worried", prop: "flowers", opens: { ages: ["adult", "old"], needs: { anyOf: ["mark.dating", "mark.danced", "social.superstar"] } }, choices: [
    { id: "yes", changes: { mood: 35 }, money: -25, next: { card: "wedding-party", days: 2 }, pose: "happy" },
    { id: "time", changes: { discipline: 10, mood: -10 }, next: { card: "wedding-leaving", days: 2 }, pose: "sad" },
  ], lapse: { changes: { mood: -10 }, next: { card: "wedding-leaving", days: 2 } } },
  "wedding-party": { chain: "wedding", character: "hen", face: "worried", prop: "cake", choices: [
    { id: "all", changes: { social: 40 }, money: -40, next: { card: "wedding-sidecar", days: 3 }, pose: "happy" },
    { id: "elope", changes: { mood: 25, social: -20 }, next: { card: "wedding-sidecar", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "wedding-sidecar", days: 3 } } },
  "wedding-leaving": { chain: "wedding", character: "cat", face: "cross", prop: "helmet", place: "street", choices: [
    { id: "chase", changes: { health: -15, mood: 30 }, next: { card: "wedding-sidecar", days: 3 }, pose: "crying" },
    { id: "wave", changes: { mood: -20, study: 10, discipline: 10 }, pose: "crying" },
  ], lapse: { changes: { mood: -10 } } },
  "wedding-sidecar": { chain: "wedding", character: "cat", face: "glad", prop: "key", choices: [
    { id: "road", changes: { mood: 25, health: -5 }, marks: ["sweetheart"], pose: "happy" },
    { id: "home", changes: { social: 20, lifespan: 6 }, pose: "happy" },
  ], lapse: {} },

  tax: { chain: "tax", character: "goose", face: "sly", prop: "letter", opens: { ages: ["adult"] }, choices: [
    { id: "honest", changes: { discipline: 20 }, money: -20, next: { card: "tax-refund", days: 3 }, pose: "sad" },
    { id: "flies", changes: { discipline: -15 }, money: 25, next: { card: "tax-audit", days: 2 }, pose: "happy" },
  ], lapse: { money: -10, next: { card: "tax-audit", days: 2 } } },
  "tax-audit": { chain: "tax", character: "owl", face: "cross", prop: "clipboard", choices: [
    { id: "parade", changes: { mood: 20, hygiene: -25 }, next: { card: "tax-refund", days: 3 }, pose: "happy" },
    { id: "pay", changes: { discipline: 15 }, money: -30, pose: "sad" },
    { id: "drunk", needs: { anyOf: ["alcohol.drunk", "alcohol.very-drunk", "hangover"] }, changes: { social: 15, mood: 10 }, pose: "drunk" },
  ], lapse: { money: -15 } },
  "tax-refund": { chain: "tax", character: "vulture", face: "glad", prop: "money", choices: [
    { id: "cash", changes: { mood: -10 }, money: 35, pose: "happy" },
    { id: "frame", changes: { mood: 25, social: 10 }, pose: "happy" },
  ], lapse: {} },
};
