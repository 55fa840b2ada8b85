// The chains that open while he is a teenager.
import type { Card, Entries } from "../../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const teenager: Entries<Card> = {
  band: { chain: "band", character: "capybara", face: "glad", prop: "guitar", opens: { ages: ["teenager"] }, choices: [
    { id: "sing", changes: { mood: 20, social: -10 }, leans: { singer: 4 }, next: { card: "band-gig", days: 2 }, pose: "happy" },
    { id: "van", changes: { health: -10 }, money: 10, leans: { courier: 4 }, next: { card: "band-manager", days: 2 }, pose: "bored" },
  ], lapse: { next: { card: "band-manager", days: 2 } } },
  "band-gig": { chain: "band", character: "pig", face: "worried", prop: "microphone", place: "bar", choices: [
    { id: "own", changes: { mood: 25, social: -20 }, leans: { barfly: 4 }, next: { card: "band-split", days: 2 }, pose: "happy" },
    { id: "hits", changes: { social: 20, mood: -10 }, leans: { singer: 4 }, next: { card: "band-split", days: 2 }, pose: "bored" },
  ], lapse: {} },
  "band-manager": { chain: "band", character: "fox", face: "sly", prop: "clipboard", choices: [
    { id: "rights", changes: { discipline: -10 }, money: 20, leans: { "civil-servant": 4 }, next: { card: "band-split", days: 2 }, pose: "happy" },
    { id: "cover", changes: { social: 20, study: -10 }, leans: { influencer: 4 }, next: { card: "band-split", days: 2 }, pose: "happy" },
  ], lapse: {} },
  "band-split": { chain: "band", character: "capybara", face: "worried", choices: [
    { id: "stop", changes: { social: 20, mood: -5 }, leans: { barfly: 4 }, pose: "sad" },
    { id: "solo", changes: { mood: 15, social: -15 }, leans: { singer: 4 }, gives: "speaker", pose: "happy" },
  ], lapse: {} },

  exam: { chain: "exam", character: "fox", face: "sly", prop: "letter", place: "street", opens: { ages: ["teenager"] }, choices: [
    { id: "buy", changes: { mood: 15 }, money: -10, leans: { politician: 4 }, next: { card: "exam-caught", days: 1 }, pose: "happy" },
    { id: "study", changes: { study: 20, mood: -20 }, leans: { "civil-servant": 4 }, next: { card: "exam-gate", days: 1 }, pose: "bored" },
  ], lapse: { next: { card: "exam-gate", days: 1 } } },
  "exam-caught": { chain: "exam", character: "owl", face: "cross", prop: "clipboard", place: "school", choices: [
    { id: "licence", changes: { study: -15 }, money: 15, leans: { courier: 4 }, next: { card: "exam-result", days: 3 }, pose: "happy" },
    { id: "sorry", changes: { discipline: 20, mood: -15 }, leans: { "civil-servant": 4 }, next: { card: "exam-result", days: 3 }, pose: "crying" },
    { id: "charm", needs: { atLeast: { social: 81 } }, changes: { social: 10, mood: 10, discipline: -10 }, leans: { influencer: 4 }, pose: "happy" },
  ], lapse: { changes: { study: -5 }, next: { card: "exam-result", days: 3 } } },
  "exam-gate": { chain: "exam", character: "goose", face: "sly", prop: "key", place: "school", choices: [
    { id: "sprint", changes: { health: 10, nutrition: -20 }, leans: { footballer: 4 }, next: { card: "exam-result", days: 3 }, pose: "happy" },
    { id: "meme", changes: { social: 25, study: -10 }, leans: { influencer: 4 }, pose: "crying" },
  ], lapse: { changes: { study: -5 } } },
  "exam-result": { chain: "exam", character: "owl", face: "glad", prop: "letter", place: "school", choices: [
    { id: "physics", changes: { study: 20, health: -10 }, leans: { scientist: 4 }, pose: "happy" },
    { id: "thought", changes: { mood: 15, alcohol: 15 }, leans: { barfly: 4 }, pose: "happy" },
  ], lapse: {} },

  crush: { chain: "crush", character: "cat", face: "sly", prop: "helmet", place: "street", opens: { ages: ["teenager"] }, choices: [
    { id: "poem", changes: { mood: 15, social: -10 }, leans: { singer: 4 }, next: { card: "crush-ride", days: 2 }, pose: "happy" },
    { id: "bike", changes: { study: 10, mood: -10 }, leans: { courier: 4 }, next: { card: "crush-advice", days: 2 }, pose: "sad" },
  ], lapse: { changes: { mood: -5 }, next: { card: "crush-advice", days: 2 } } },
  "crush-ride": { chain: "crush", character: "cat", face: "glad", prop: "helmet", choices: [
    { id: "ride", changes: { mood: 35, health: -10 }, leans: { courier: 4 }, marks: ["dating"], next: { card: "crush-father", days: 2 }, pose: "happy" },
    { id: "bus", changes: { discipline: 15, mood: 5 }, leans: { "civil-servant": 4 }, marks: ["dating"], next: { card: "crush-father", days: 2 }, pose: "bored" },
  ], lapse: { changes: { mood: -10 } } },
  "crush-advice": { chain: "crush", character: "pig", face: "glad", prop: "bottle", place: "bar", choices: [
    { id: "listen", changes: { social: 15, mood: -5 }, leans: { barfly: 4 }, next: { card: "crush-ride", days: 2 }, pose: "bored" },
    { id: "gym", changes: { health: 15, nutrition: -15 }, leans: { footballer: 4 }, pose: "angry" },
    { id: "worms", needs: { atLeast: { study: 61 } }, changes: { health: 10, mood: 10, social: -10 }, leans: { scientist: 4 }, pose: "happy" },
  ], lapse: {} },
  "crush-father": { chain: "crush", character: "goose", face: "cross", choices: [
    { id: "promise", changes: { social: 15, discipline: -10 }, leans: { politician: 4 }, pose: "happy" },
    { id: "truth", changes: { discipline: 15, mood: -5 }, leans: { barfly: 4 }, pose: "sad" },
  ], lapse: { changes: { social: -5 } } },

  wall: { chain: "wall", character: "goose", face: "cross", prop: "sign", place: "street", opens: { ages: ["teenager"] }, choices: [
    { id: "art", changes: { mood: 20, discipline: -15 }, leans: { influencer: 4 }, next: { card: "wall-gallery", days: 2 }, pose: "happy" },
    { id: "fix", changes: { study: 15, mood: -10 }, leans: { "civil-servant": 4 }, next: { card: "wall-service", days: 2 }, pose: "bored" },
  ], lapse: { changes: { discipline: -5 }, next: { card: "wall-service", days: 2 } } },
  "wall-gallery": { chain: "wall", character: "fox", face: "glad", prop: "money", choices: [
    { id: "sell", changes: { study: -15 }, money: 30, leans: { politician: 4 }, next: { card: "wall-roof", days: 2 }, pose: "happy" },
    { id: "carry", changes: { social: 15, health: -10 }, leans: { footballer: 4 }, next: { card: "wall-roof", days: 2 }, pose: "irritated" },
  ], lapse: { next: { card: "wall-roof", days: 2 } } },
  "wall-service": { chain: "wall", character: "tortoise", face: "glad", prop: "clipboard", place: "park", choices: [
    { id: "walk", changes: { discipline: 20, nutrition: -20 }, leans: { barfly: 4 }, pose: "bored" },
    { id: "rocket", changes: { mood: 20, discipline: -10 }, leans: { scientist: 4 }, pose: "happy" },
  ], lapse: {} },
  "wall-roof": { chain: "wall", character: "owl", face: "worried", prop: "book", place: "school", choices: [
    { id: "concert", changes: { social: 20, nutrition: -10 }, leans: { singer: 4 }, pose: "happy" },
    { id: "window", changes: { discipline: -10 }, money: 15, leans: { courier: 4 }, pose: "happy" },
  ], lapse: {} },

  viral: { chain: "viral", character: "hen", face: "sly", prop: "phone", opens: { ages: ["teenager", "adult"] }, choices: [
    { id: "post", changes: { social: 30, mood: -15 }, leans: { influencer: 4 }, next: { card: "viral-brand", days: 2 }, pose: "sad" },
    { id: "delete", changes: { mood: 10 }, money: -10, leans: { "civil-servant": 4 }, next: { card: "viral-leak", days: 2 }, pose: "angry" },
  ], lapse: { changes: { social: 5 }, next: { card: "viral-brand", days: 2 } } },
  "viral-brand": { chain: "viral", character: "fox", face: "glad", prop: "money", choices: [
    { id: "fall", changes: { health: -15 }, money: 30, leans: { footballer: 4 }, next: { card: "viral-over", days: 3 }, pose: "sick" },
    { id: "remix", changes: { social: 15, mood: 10 }, leans: { singer: 4 }, next: { card: "viral-over", days: 3 }, pose: "happy" },
  ], lapse: { next: { card: "viral-over", days: 3 } } },
  "viral-leak": { chain: "viral", character: "owl", face: "worried", prop: "phone", place: "school", choices: [
    { id: "explain", changes: { study: 20, social: -10 }, leans: { scientist: 4 }, next: { card: "viral-over", days: 3 }, pose: "bored" },
    { id: "fake", changes: { social: 10, discipline: -10 }, leans: { politician: 4 }, next: { card: "viral-over", days: 3 }, pose: "angry" },
  ], lapse: { changes: { social: -5 } } },
  "viral-over": { chain: "viral", character: "capybara", face: "glad", prop: "phone", choices: [
    { id: "peace", changes: { mood: 25, social: -10 }, leans: { barfly: 4 }, pose: "happy" },
    { id: "react", changes: { social: 20, mood: -15 }, leans: { influencer: 4 }, pose: "irritated" },
  ], lapse: {} },

  job: { chain: "job", character: "pig", face: "worried", prop: "parcel", place: "bar", opens: { ages: ["teenager"] }, choices: [
    { id: "deliver", changes: { nutrition: -15 }, money: 15, leans: { courier: 4 }, next: { card: "job-address", days: 2 }, pose: "happy" },
    { id: "kitchen", changes: { nutrition: 20, hygiene: -25 }, leans: { scientist: 4 }, next: { card: "job-oil", days: 2 }, pose: "stuffed" },
  ], lapse: { next: { card: "job-oil", days: 2 } } },
  "job-address": { chain: "job", character: "vulture", face: "glad", prop: "money", place: "street", choices: [
    { id: "tip", money: 15, leans: { courier: 4 }, next: { card: "job-rights", days: 2 }, pose: "happy" },
    { id: "queue", changes: { lifespan: 8, mood: -10 }, leans: { politician: 4 }, next: { card: "job-rights", days: 2 }, pose: "bored" },
  ], lapse: {} },
  "job-oil": { chain: "job", character: "goose", face: "cross", prop: "clipboard", place: "bar", choices: [
    { id: "species", changes: { study: 20, social: -10 }, leans: { scientist: 4 }, next: { card: "job-rights", days: 2 }, pose: "happy" },
    { id: "snack", changes: { social: 15, discipline: -15 }, leans: { barfly: 4 }, next: { card: "job-rights", days: 2 }, pose: "happy" },
  ], lapse: {} },
  "job-rights": { chain: "job", character: "owl", face: "cross", prop: "book", choices: [
    { id: "sue", changes: { social: -20 }, money: 25, leans: { "civil-servant": 4 }, pose: "bored" },
    { id: "team", changes: { social: 20, health: 5 }, leans: { footballer: 4 }, pose: "happy" },
  ], lapse: {} },
};
