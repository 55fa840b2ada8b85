import type { Ailment, Changes } from "../tables/names.ts";
import type { Incident, Outing } from "../tables/tables.ts";

const good = (changes: Changes): Incident => ({ luck: "good", changes });
const bad = (changes: Changes, starts?: Ailment): Incident => ({ luck: "bad", changes, ...(starts && { starts }) });

export const school: Outing = {
  closed: "gates-closed",
  windows: {
    morning: {
      from: "08:00",
      until: "12:00",
      incidents: {
        "gold-star": good({ study: 10, mood: 15 }),
        "second-helping": good({ nutrition: 25 }),
        "times-tables": good({ study: 15 }),
        "bean-sprout": good({ nutrition: 10, study: 5, discipline: -5 }),
        "class-monitor": good({ discipline: 15, social: -5, mood: 10 }),
        "free-vaccine": good({ health: 15, mood: -5 }),
        "lucky-guess": good({ study: 10, mood: 10 }),
        "surprise-test": bad({ study: -10, mood: -10 }),
        "called-her-mum": bad({ social: -20, mood: -10 }),
        "ate-homework": bad({ nutrition: 5, study: -15 }),
        "anthem-burp": bad({ discipline: -15, social: 10 }),
        "head-lice": bad({ hygiene: -25, social: -10 }),
      },
    },
    afternoon: {
      from: "12:01",
      until: "16:00",
      incidents: {
        "ear-goal": good({ social: 15, mood: 20 }),
        "science-fair": good({ study: 15, social: 5 }),
        "free-period": good({ mood: 25, study: -5 }),
        "sticker-trade": good({ social: 15, mood: 10 }),
        "school-play": good({ mood: 15, social: 10 }),
        "library-nap": good({ health: 10, study: 5 }),
        dodgeball: bad({ health: -10, mood: -10 }),
        "canteen-mayonnaise": bad({ health: -5, nutrition: 10 }, "diarrhoea"),
        "gum-in-fur": bad({ hygiene: -20, mood: -10 }),
        "lunch-stolen": bad({ nutrition: -15, mood: -10 }),
        "caught-cheating": bad({ study: -20, discipline: -10 }),
        "drooled-on-desk": bad({ study: -10, hygiene: -5 }),
      },
    },
    evening: {
      from: "16:01",
      until: "18:00",
      incidents: {
        "private-lesson": good({ study: 20 }),
        "janitor-wisdom": good({ discipline: 10, mood: 10 }),
        "leftover-cake": good({ nutrition: 20, mood: 10 }),
        "saw-saturn": good({ study: 10, mood: 15 }),
        "night-class-granny": good({ social: 15, nutrition: 10 }),
        "power-cut": bad({ study: -15, mood: 10 }),
        "bathroom-ghost": bad({ mood: -20, hygiene: -15 }),
        "back-row-gang": bad({ discipline: -25, social: 10 }),
        "locked-in": bad({ mood: -15, nutrition: -10 }),
        "wrong-classroom": bad({ study: -10, mood: -5 }),
        "mimeograph-fumes": bad({ health: -10, study: -5 }),
        "missed-bus": bad({ health: -5, nutrition: -10, mood: -10 }),
      },
    },
  },
};

export const park: Outing = {
  closed: "closed",
  windows: {
    morning: {
      from: "08:00",
      until: "12:00",
      incidents: {
        "tai-chi": good({ health: 15, discipline: 10 }),
        "community-garden": good({ nutrition: 30, discipline: -5 }),
        "won-fun-run": good({ health: 10, social: 15 }),
        "coconut-water": good({ health: 10, nutrition: 10 }),
        "beat-tortoise": good({ mood: 25 }),
        "sprinkler-bath": good({ hygiene: 35 }),
        "pigeon-strike": bad({ hygiene: -25, mood: -15 }),
        "lawn-mower": bad({ health: -15, social: -10 }),
        "goose-fight": bad({ health: -20, mood: -15 }),
        "ant-hill": bad({ health: -10, mood: -20 }),
        "toddler-hug": bad({ health: -5, hygiene: -15 }, "sick"),
        "lost-to-tortoise": bad({ mood: -25, social: -10 }),
      },
    },
    afternoon: {
      from: "12:01",
      until: "18:00",
      incidents: {
        "picnic-raid": good({ nutrition: 30, discipline: -10 }),
        "capybara-friend": good({ social: 20, mood: 15 }),
        "kite-flight": good({ mood: 25 }),
        "domino-champion": good({ social: 15, study: 5 }),
        "magic-hat": good({ mood: 15, social: 15 }),
        "dropped-ice-cream": good({ nutrition: 15, mood: 10, hygiene: -5 }),
        sunstroke: bad({ health: -15 }, "thirsty"),
        "dodgy-hot-dog": bad({ nutrition: 15, health: -10 }, "diarrhoea"),
        "stray-dog": bad({ health: -20, nutrition: -10 }),
        "pedal-boat": bad({ hygiene: -25, health: -10 }),
        "swing-launch": bad({ health: -25, social: 10 }),
        "stuck-in-slide": bad({ mood: -20, social: -10 }),
      },
    },
    evening: {
      from: "16:01",
      until: "22:00",
      incidents: {
        "samba-circle": good({ mood: 25, social: 20 }),
        "sunset-applause": good({ mood: 20 }),
        "popcorn-leftovers": good({ nutrition: 20 }),
        "shooting-star": good({ mood: 10, lifespan: 12 }),
        "open-air-film": good({ study: 10, mood: 15 }),
        "firefly-snack": good({ social: 15, nutrition: 5 }),
        "crossroads-bottle": bad({ alcohol: 45, discipline: -10 }),
        mugged: bad({ mood: -30, health: -10 }),
        "owl-ride": bad({ health: -30, mood: -10 }),
        "mosquito-banquet": bad({ health: -10 }, "sick"),
        "graffiti-arrest": bad({ discipline: -25, social: 10 }),
        "open-manhole": bad({ hygiene: -40, health: -15 }),
      },
    },
  },
};
