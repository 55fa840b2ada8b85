// One chain for each adult life, which opens as soon as that life is his.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const trades: Entries<Card> = {
  desk: { chain: "desk", character: "hen", face: "cross", prop: "letter", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.civil-servant"] }, urgent: true }, choices: [
    { id: "stamp", changes: { social: 25, discipline: -15 }, next: { card: "desk-inquiry", days: 2 }, pose: "happy" },
    { id: "window", changes: { mood: 20, social: -15 }, next: { card: "desk-promotion", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "desk-promotion", days: 2 } } },
  "desk-inquiry": { chain: "desk", character: "goose", face: "cross", prop: "clipboard", choices: [
    { id: "repent", changes: { discipline: 20, mood: -10 }, pose: "sad" },
    { id: "secret", changes: { social: 25, health: -10 }, pose: "happy" },
  ], lapse: {} },
  "desk-promotion": { chain: "desk", character: "owl", face: "glad", prop: "key", choices: [
    { id: "accept", changes: { social: -20 }, money: 50, pose: "bored" },
    { id: "leave", changes: { mood: 30 }, gives: "fan", pose: "happy" },
  ], lapse: {} },

  clone: { chain: "clone", character: "owl", face: "worried", prop: "letter", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.scientist"] }, urgent: true }, choices: [
    { id: "clone", changes: { study: 15, nutrition: -25 }, next: { card: "clone-copies", days: 2 }, pose: "happy" },
    { id: "time", changes: { mood: 20, lifespan: -6 }, next: { card: "clone-future", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "clone-future", days: 2 } } },
  "clone-copies": { chain: "clone", character: "goose", face: "worried", prop: "clipboard", place: "street", choices: [
    { id: "best", changes: { discipline: 25, mood: -15 }, pose: "bored" },
    { id: "smell", changes: { mood: 20, hygiene: -25 }, pose: "happy" },
  ], lapse: {} },
  "clone-future": { chain: "clone", character: "vulture", face: "cross", prop: "letter", choices: [
    { id: "open", changes: { lifespan: 12, mood: -10 }, pose: "bored" },
    { id: "publish", changes: { social: 10 }, money: 40, gives: "colander", pose: "happy" },
  ], lapse: {} },

  final: { chain: "final", character: "fox", face: "sly", prop: "money", place: "park", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.footballer"] }, urgent: true }, choices: [
    { id: "fix", changes: { discipline: -25 }, money: 60, next: { card: "final-replay", days: 2 }, pose: "happy" },
    { id: "play", changes: { social: 25, health: -10 }, next: { card: "final-offer", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "final-offer", days: 2 } } },
  "final-replay": { chain: "final", character: "goose", face: "sly", prop: "phone", place: "park", choices: [
    { id: "refund", changes: { social: 25, discipline: 15 }, money: -60, pose: "sad" },
    { id: "dive", changes: { mood: 25, hygiene: -15 }, pose: "crying" },
  ], lapse: {} },
  "final-offer": { chain: "final", character: "cat", face: "glad", prop: "letter", choices: [
    { id: "go", changes: { social: -25 }, money: 80, pose: "bored" },
    { id: "stay", changes: { social: 30 }, gives: "goalpost", pose: "crying" },
  ], lapse: {} },

  app: { chain: "app", character: "hen", face: "cross", prop: "phone", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.courier"] }, urgent: true }, choices: [
    { id: "climb", changes: { health: 10, nutrition: -25 }, money: 10, next: { card: "app-robot", days: 2 }, pose: "irritated" },
    { id: "horn", changes: { social: 25 }, money: -15, next: { card: "app-strike", days: 2 }, pose: "angry" },
  ], lapse: { money: -5, next: { card: "app-robot", days: 2 } } },
  "app-robot": { chain: "app", character: "fox", face: "glad", prop: "parcel", place: "street", choices: [
    { id: "train", changes: { mood: 25, discipline: -10 }, pose: "happy" },
    { id: "kite", changes: { hygiene: -10 }, money: 40, pose: "happy" },
  ], lapse: {} },
  "app-strike": { chain: "app", character: "cat", face: "sly", prop: "sign", place: "street", choices: [
    { id: "hold", changes: { social: 30, nutrition: -20 }, pose: "angry" },
    { id: "deal", changes: { social: -15 }, money: 45, gives: "viking-helmet", pose: "happy" },
  ], lapse: {} },

  cancelled: { chain: "cancelled", character: "fox", face: "glad", prop: "bottle", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.influencer"] }, urgent: true }, choices: [
    { id: "drink", changes: { health: -10 }, money: 50, starts: "diarrhoea", next: { card: "cancelled-apology", days: 2 }, pose: "sick" },
    { id: "expose", changes: { social: 25 }, money: -10, next: { card: "cancelled-real", days: 2 }, pose: "angry" },
  ], lapse: { next: { card: "cancelled-apology", days: 2 } } },
  "cancelled-apology": { chain: "cancelled", character: "hen", face: "glad", prop: "phone", choices: [
    { id: "sorry", changes: { social: 20, mood: -20 }, pose: "crying" },
    { id: "course", changes: { social: -25 }, money: 60, pose: "happy" },
  ], lapse: { changes: { social: -10 } } },
  "cancelled-real": { chain: "cancelled", character: "capybara", face: "worried", prop: "phone", place: "park", choices: [
    { id: "off", changes: { mood: 35, social: -10 }, pose: "happy" },
    { id: "post", changes: { social: 25, mood: -20 }, gives: "computer", pose: "sad" },
  ], lapse: {} },

  hit: { chain: "hit", character: "pig", face: "worried", prop: "guitar", place: "bar", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.singer"] }, urgent: true }, choices: [
    { id: "suffer", changes: { mood: -30 }, money: 40, next: { card: "hit-radio", days: 2 }, pose: "crying" },
    { id: "steal", changes: { mood: 15, discipline: -15 }, next: { card: "hit-author", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "hit-author", days: 2 } } },
  "hit-radio": { chain: "hit", character: "fox", face: "glad", prop: "microphone", choices: [
    { id: "tour", changes: { health: -20 }, money: 70, pose: "sick" },
    { id: "local", changes: { social: 30, mood: 10 }, pose: "happy" },
  ], lapse: {} },
  "hit-author": { chain: "hit", character: "hen", face: "cross", prop: "microphone", place: "bar", choices: [
    { id: "duet", changes: { social: 30, health: -5 }, pose: "happy" },
    { id: "half", changes: { mood: 20 }, money: -20, gives: "top-hat", pose: "happy" },
  ], lapse: { changes: { social: -5 } } },

  pothole: { chain: "pothole", character: "hen", face: "cross", prop: "sign", place: "street", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.politician"] }, urgent: true }, choices: [
    { id: "fill", changes: { social: 25 }, money: -30, next: { card: "pothole-orphans", days: 2 }, pose: "happy" },
    { id: "metro", changes: { discipline: -20 }, money: 60, next: { card: "pothole-inquiry", days: 2 }, pose: "happy" },
  ], lapse: { next: { card: "pothole-inquiry", days: 2 } } },
  "pothole-orphans": { chain: "pothole", character: "fox", face: "cross", prop: "letter", choices: [
    { id: "dig", changes: { hygiene: -25 }, money: 35, pose: "happy" },
    { id: "stand", changes: { social: 20, discipline: 20 }, pose: "angry" },
  ], lapse: {} },
  "pothole-inquiry": { chain: "pothole", character: "goose", face: "sly", prop: "money", choices: [
    { id: "magic", changes: { mood: 25, social: -15 }, gives: "crown", pose: "happy" },
    { id: "tell", changes: { social: 30, discipline: 15 }, money: -50, pose: "crying" },
  ], lapse: {} },

  tab: { chain: "tab", character: "pig", face: "cross", prop: "book", place: "bar", opens: { ages: ["adult", "old"], needs: { anyOf: ["destiny.barfly"] }, urgent: true }, choices: [
    { id: "argue", changes: { study: 15, alcohol: 20 }, next: { card: "tab-school", days: 2 }, pose: "drunk" },
    { id: "dishes", changes: { hygiene: 20, mood: -20 }, next: { card: "tab-sober", days: 2 }, pose: "sad" },
  ], lapse: { money: -10, next: { card: "tab-school", days: 2 } } },
  "tab-school": { chain: "tab", character: "owl", face: "glad", prop: "book", place: "bar", choices: [
    { id: "paris", changes: { social: -10 }, money: 60, pose: "bored" },
    { id: "here", changes: { social: 30, alcohol: 35 }, gives: "drinks-cart", pose: "drunk" },
  ], lapse: {} },
  "tab-sober": { chain: "tab", character: "tortoise", face: "worried", prop: "clipboard", choices: [
    { id: "rest", changes: { lifespan: 18, mood: -25 }, pose: "sad" },
    { id: "toast", changes: { mood: 25, alcohol: 30 }, pose: "drunk" },
  ], lapse: { changes: { health: -5 } } },
};
