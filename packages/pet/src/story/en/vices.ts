import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const vices: ChainWords = {
  chains: {
    night: "Last night",
    gang: "The gang",
    shark: "The loan shark",
    will: "The will",
  },
  cards: {
    night: { line: "GOOD MORNING! Too loud? Do you remember last night? No? Then you won't know where the founder's statue is.", choices: {
      trace: { title: "Retrace his steps", line: "On every corner somebody shouted “It's him!” He found a cone, a goat and no answers." },
      more: { title: "Drink to remember", line: "It all came back to him. He had another, to make it go away." },
    }, lapse: "He played dead. It wasn't a stretch." },
    "night-statue": { line: "The statue's in your bed, in pyjamas. You spent the night on the plinth. There was a school trip. Want to see the photos?", choices: {
      swap: { title: "Swap back", line: "He put the founder back. People say that he's not as good as he was." },
      job: { title: "Keep the job", line: "He does mornings on the plinth. The pay is fair, but there are the pigeons." },
    }, lapse: "The founder is still in the bed. He's a good listener." },
    "night-promise": { line: "Partner! Last night you bought half the bar, called me Dad and promised Cleiton a kidney. I've come about one of the three.", choices: {
      bar: { title: "Half of the bar", line: "His half is the half with wheels." },
      dad: { title: "The “Dad”", line: "Seu Tonhão never had a son. They drank to it until they'd both forgotten again." },
    }, lapse: "Cleiton says there's no hurry about the kidney." },
    gang: { line: "I hear you're no good. Congratulations. I've got a job: the community garden, midnight. I need a digger.", choices: {
      dig: { title: "Dig the tunnel", line: "Forty metres of tunnel. The garden has no fence." },
      rat: { title: "Grass him up", line: "He rang the crime line. Valdir answered: he does Tuesdays there." },
    }, lapse: "Valdir did the job alone, and was fined for picking out of season." },
    "gang-heist": { line: "You've got talent. The next one's big: the carrot lorry, on the mountain road. I drive. You jump.", choices: {
      jump: { title: "Jump", line: "He jumped. It was beetroot. He came home so red that Seu Urubaldo brought his tape measure." },
      quit: { title: "Go straight", line: "He said “one last job”. She told him what happens to people who say that, so he skipped it." },
    }, lapse: "The lorry tipped over by itself. The neighbours got there first." },
    "gang-witness": { line: "The gang knows your name. You're in witness protection. Pick a new identity. The budget runs to two.", choices: {
      hare: { title: "A hare", line: "It's him, with an accent. It has fooled everybody, himself included." },
      lamp: { title: "A lamp", line: "He stood in a corner for hours. It's the steadiest work he's had." },
    }, lapse: "The gang has forgotten his name. That hurts more." },
    shark: { line: "I could hear your balance crying from the street. I lend, no questions. All I want as security is one foot. I hear they're lucky.", choices: {
      borrow: { title: "Take the loan", line: "Ten per cent interest. He didn't ask if that was monthly, and it isn't." },
      fur: { title: "Sell his fur", line: "He sold the back, which he never sees. Dona Neide has a new collar." },
    }, lapse: "Valdir left a leaflet, and billed him for it." },
    "shark-foot": { line: "Time's up. I've even brought the key ring. It's the money or the foot.", choices: {
      pay: { title: "Pay", line: "He paid in full, by borrowing from the bank. The bank doesn't want a foot. It wants a soul." },
      foot: { title: "Give him the foot", line: "He gave it to him hard, toe first. Valdir wrote off the debt when he landed." },
      luck: { title: "Query the luck", line: "“I've got two, and look at my life.” Valdir looked round the room, and left quietly." },
    }, lapse: "Valdir took the money, and the measurements." },
    "will-booze": { line: "You've got the old boy's nose. And his tab. He left half a bottle, with your name on the label.", choices: {
      keep: { title: "Keep it", line: "He sleeps with his arms round it. In this family, that's a cuddle." },
      pour: { title: "Pour it on the grave", line: "The ground drank it all, and asked if there were any crisps." },
    }, lapse: "The bottle evaporated. Seu Tonhão has hiccups." },
    "will-screens": { line: "The deceased left you his phone. His last words were “clear the history”.", choices: {
      look: { title: "Read the history", line: "Four hundred searches for “tortoise losing”. And one for “how to be a good dad”." },
      wipe: { title: "Clear it", line: "He wiped it unread. The phone is noticeably lighter." },
    }, lapse: "The battery died, and took his secrets with it." },
    "will-grease": { line: "Your predecessor… left his body… to science. Science… greased a hinge with it. This… was his pan.", choices: {
      fry: { title: "Use it unwashed", line: "Three generations of seasoning. It tastes of home, and chest pain." },
      drum: { title: "Make it a drum", line: "The tone is greasy, but it swings." },
    }, lapse: "The pan slid away down the hill." },
    "will-gossip": { line: "The deceased left a notebook with the dirt on the whole street. I haven't read it. Page 12 is a lie.", choices: {
      read: { title: "Read page 12", line: "He can't read yet, but everybody has started being very nice to him." },
      sell: { title: "Deliver each their page", line: "He took them round by hand. Nobody waited for change." },
    }, lapse: "She's keeping it safe. It's in its second edition." },
    "will-roaming": { line: "The old boy was never home. He left a map with an X on it. I'll take you, but you ride in the top box.", choices: {
      go: { title: "Go to the X", line: "Eleven hours on the road. The X was home. He kept forgetting where he lived." },
      dig: { title: "Dig right here", line: "He found a ball, three remotes and a note: “Go and play outside.”" },
    }, lapse: "The map blew away. It takes after its owner." },
    "will-sloth": { line: "The deceased left a letter. It says “Dear”. That's all. He was going to finish it later. He was my hero.", choices: {
      nap: { title: "Read it tomorrow", line: "It's what he would have wanted, if he'd got round to wanting." },
      finish: { title: "Finish it for him", line: "He added “heir, I leave you everything”. Everything was the letter." },
    }, lapse: "Nobody opened it. The tradition lives on." },
    "will-grave": { line: "I thought you'd like to see where the last one went. He often spoke of you. No, he didn't. Anything to say to him?", choices: {
      vow: { title: "“I'll be different”", line: "That's what the last one said, on this very spot. But this one said it louder." },
      eat: { title: "Eat the flowers", line: "From somewhere below came a feeling of pride." },
    }, lapse: "Seu Urubaldo has pencilled in the next plot." },
  },
};
