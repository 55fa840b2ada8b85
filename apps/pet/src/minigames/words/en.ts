import type { MinigameWords } from "./words.ts";

export function wordsAbout(name: string): MinigameWords {
  return {
    start: "Let's go!",
    resume: "Carry on",
    pause: "Pause",
    skip: "Skip: the usual result",
    done: "Done",
    score: "Score",
    usual: "Without playing",
    best: "Best",
    newBest: "New best!",
    gain: "He will get",
    pay: "On his pay",
    penalties: {
      title: "Penalties",
      howTo: {
        touch: "Hold to aim at the target. Let go when the white ring is on the green.",
        keys: "Aim with the arrows or the mouse. Space or click when the white ring is on the green.",
      },
      verdicts: [
        "Two left feet, and neither of them lucky.",
        "Cleiton was not aware that there was a match on.",
        "Good enough for the bench of a very small club.",
        "Cleiton blinked. There are witnesses.",
      ],
      shouts: {
        goal: "GOAL!",
        saved: "He was there.",
        weak: "Too soft!",
        post: "WOODWORK!",
        over: "Too hard!",
        wide: "Wide!",
        dog: "WOOF!",
        "too-late": "Too slow!",
        owl: "SCREAMER!",
        can: "CANNED IT!",
        tyre: "THREADED!",
      },
      lines: {
        opening: ["In goal, Cleiton. Nobody has ever seen him move.", "Cleiton warms up by continuing to sit."],
        goal: [
          "Goal! Cleiton takes the news well.",
          "Ugly, but it counts. Like most of us.",
          "It's in! Somebody's mother weeps.",
          "A goal. The target, just over there, was worth nearly two.",
        ],
        saved: [
          "Cleiton did not save it. Cleiton occurred.",
          "All that goal, and he found the capybara.",
          "The ball apologised and stopped.",
        ],
        weak: [
          "Was that a shot, or was he giving it back?",
          "Cleiton had time for lunch on the way.",
          "That ball came by rail replacement bus.",
        ],
        post: ["The post has now made more saves than the keeper.", "The scrap dealer heard that, and is on his way."],
        over: [
          "There goes Dona Neide's window.",
          "The ball has requested permission to land.",
          "A pigeon has been informed, at speed.",
        ],
        wide: ["The goal is the big rectangle.", "A throw-in. From a penalty."],
        dog: ["The dog clears it, and signs for three seasons.", "Saved by the dog, who is man of the match."],
        "too-late": [
          "The referee had a barbecue to get to.",
          `${name} is still pulling up his socks. He has no socks.`,
        ],
        owl: ["Top corner, where the owl sleeps! Slept.", "The owl will be in touch through her solicitor."],
        can: ["Right in the can! There was a sip left, too.", "That's recycling."],
        tyre: ["Through the tyre! A mechanic removes his cap.", "It's been a good year."],
      },
    },
    scrub: {
      title: "The big scrub",
      howTo: {
        touch: "Rub the dirt with a finger. Lift it to get past his eyes!",
        keys: "Arrows move the sponge, and tapping Space rubs. Or drag the mouse. Not the eyes!",
      },
      verdicts: [
        "The same dirt as before, but wet.",
        "A lick and a promise. Mostly the promise.",
        "It turns out that he is white.",
        "He squeaks. The bathwater has been cordoned off.",
      ],
      shouts: { stung: "MY EYE!", tickled: "Heehee!", fled: "Bye!", dived: "Glub!" },
      lines: {
        opening: ["Some of this dirt has squatters' rights.", "The grime is alive, and it has a lawyer."],
        stung: [
          "“No more tears”, said the bottle.",
          `${name} has just invented a swear word.`,
          "The eye was the one clean bit!",
        ],
        tickled: ["Not the feet, not the feet!", "There was a bean sprouting between those toes."],
        fled: [
          "The dirt has left no forwarding address.",
          "That one's out on bail.",
          "It fled with its wife and three germs.",
        ],
        dived: ["Down he goes. Those bubbles are not soap.", "He's gone to the bottom for more dirt."],
      },
    },
    market: {
      title: "Closing time",
      howTo: {
        touch: "Drag from side to side. Catch what's fresh, and dodge what stinks.",
        keys: "Run with ← → or the mouse. Catch what's fresh, and dodge what stinks.",
      },
      verdicts: [
        "He brought home half the market. On his face.",
        "Enough for a soup, if nobody asks what kind.",
        "A full fridge, and most of his dignity.",
        "He caught so much that he's opening a stall.",
      ],
      shouts: { splattered: "YUCK!", frenzy: "ALL MUST GO!" },
      lines: {
        opening: ["Everything must go, and it's going by air!", "Market's shut! Catch it or wear it!"],
        tomato: ["That tomato remembers dial-up.", "Comes ready-sauced, sir!"],
        fish: ["Fresh fish! At one time.", "That sardine died of old age. Last year."],
        egg: ["That egg was old enough to vote.", "Dona Neide swears the egg isn't hers."],
        watermelon: ["A watermelon! We'll see about his spine later.", "Twelve kilos. He is now an inch shorter."],
        pastel: ["An air pasty, made with today's air!", "Same oil since the grand opening."],
        frenzy: ["The bin lorry's coming! Throw the lot!"],
      },
    },
    samba: {
      title: "Samba circle",
      howTo: {
        touch: "Tap on the left or the right as each note reaches its tambourine.",
        keys: "Press ← or → as each note reaches its tambourine.",
      },
      verdicts: [
        "Samba is not dead, but it's being kept in overnight.",
        "All the swing of a wardrobe on a staircase.",
        "The neighbour came to complain, and stayed.",
        "Cleiton tapped his foot. Once. There will be a plaque.",
      ],
      shouts: { perfect: "Yes!", early: "Early", late: "Late", missed: "Oops", stray: "Eh?" },
      lines: {
        opening: ["Don't let the samba die. Try not to wound it.", "The tambourine went to whoever was nearest."],
        joined: [
          "Another guest, and empty-handed.",
          "Just popping in. Until Tuesday.",
          "Water down the beans, there's more coming!",
          "Nobody invited that one.",
        ],
        lost: [
          "He had the beat a moment ago. Check his pockets.",
          "Somebody has remembered leaving the oven on.",
          "The band exchanges a look.",
        ],
        full: ["Even the undertaker is dancing. Nobody dies tonight."],
      },
    },
    "walk-home": {
      title: "Later, the walk home…",
      howTo: {
        touch: "Tap on the left or the right to balance. Keep the needle in the green.",
        keys: "Balance with ← →. Keep the needle in the green.",
      },
      verdicts: [
        "He got home in instalments.",
        "He and the pavement are now on first-name terms.",
        "Home! And it's even his.",
        "So upright that the sergeant apologised.",
      ],
      shouts: {
        "lamp-post": "BONG!",
        manhole: "SPLOSH!",
        sergeant: "PEEEEP!",
        "ask-lamp-post": "Lean back!",
        "ask-manhole": "Lean forward!",
        "ask-sergeant": "Act sober!",
        passed: "Phew!",
        fell: "THUD!",
        hiccuped: "Hic!",
      },
      lines: {
        opening: ["It's two blocks. He can see four.", "He's fine. It's the street that's been drinking."],
        "lamp-post": ["He apologised to the lamp post, and called it madam.", "That lamp post came out of nowhere."],
        manhole: ["He found the underground. The town hasn't got one.", "Everyone down there says hello."],
        sergeant: ["“Good consternoon, afterble.” Fined.", "He blew into the breathalyser, and it started singing."],
        "past-lamp-post": ["Limbo champion, and he'll never know.", "The lamp post missed him by a whisker."],
        "past-manhole": ["The lid was stolen in 2009.", "One small step for a rabbit."],
        "past-sergeant": [
          "“Move along.” He was moving in several directions.",
          "He held his breath, which saved the sergeant.",
        ],
        fell: [
          "He didn't fall. He's inspecting the pavement.",
          "Rolling is also a way home.",
          "The ground came up without signalling.",
        ],
      },
    },
  };
}
