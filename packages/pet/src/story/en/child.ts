import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const child: ChainWords = {
  chains: {
    window: "The window",
    dog: "The stray",
    june: "The barn dance",
    easter: "The Easter job",
    tooth: "The tooth",
    stickers: "The last sticker",
  },
  cards: {
    window: { line: "This ball came in through my window, which was shut. It has tooth marks. Two of them.", choices: {
      own: { title: "Own up", line: "“It was me. Outside of the foot.” He paid for the glass, but wants it noted that it was top corner." },
      blame: { title: "Blame Cleiton", line: "Cleiton has been taken in for questioning. It needed a tow truck." },
      physics: { title: "Prove it was the window", line: "He showed that, relative to the ball, the window started it. She apologised to the ball." },
    }, lapse: "She burst the ball, and accused the nearest thing that wasn't moving." },
    "window-scout": { line: "I saw that window. What a talent! I've got a contact at Real Madrid. The one behind the bus station.", choices: {
      trial: { title: "Pay for a trial", line: "He ran for ninety minutes and never touched the ball. The coach sees him as a full-back." },
      glazier: { title: "Go into glazing", line: "He shoots, and the glazier happens to be passing. The street has never had such service." },
    }, lapse: "Valdir sold his contract anyway." },
    "window-trial": { line: "Two days, and the capybara hasn't said a word. Coldest criminal I ever saw. Will you testify?", choices: {
      confess: { title: "Confess it all", line: "Cleiton hadn't realised he was under arrest. He liked the bench." },
      podcast: { title: "Start a podcast", line: "“The Capybara Next Door”, in eight parts. The presenter did it." },
    }, lapse: "The sergeant confessed himself, just to break the silence." },
    "window-free": { line: "I'm out. I ended up running the place. I don't know how. I made you this in the workshop. I know it was you.", choices: {
      sorry: { title: "Beg his pardon", line: "He apologised in song. Cleiton had already forgiven him, and nearly reconsidered." },
      take: { title: "Take it in silence", line: "It's a hammock, handmade. He sleeps beautifully in it, and that's the worst part." },
    }, lapse: "Cleiton left a hug on the doormat." },
    "window-mascot": { line: "It's the school final and we're one short. You can be the goalkeeper or the mascot. The mascot is a rabbit.", choices: {
      keeper: { title: "Go in goal", line: "He saved everything with his face. He's man of the match, and they'll tell him when he wakes." },
      mascot: { title: "Be the mascot", line: "They made him wear the rabbit costume anyway. Everyone said it was a big improvement." },
    }, lapse: "They put a cone in goal. The cone has since gone professional." },
    dog: { line: "This mutt's been following my bike for three miles. I'm a cat. People are talking. Will you take him?", choices: {
      keep: { title: "Keep the dog", line: "Now {name} has a pet. The dog is under the same impression." },
      posters: { title: "Put up posters", line: "“Found: brown dog.” Four hundred owners came forward, and every one was right." },
    }, lapse: "The dog got on a bus. He knew which one." },
    "dog-owner": { line: "That's the Manager! He lives under my snooker table. Since he left, nobody can cash up.", choices: {
      share: { title: "Share custody", line: "Alternate weekends. The dog has the same deal with six other families." },
      ransom: { title: "Ask for a reward", line: "Twenty reais. The dog didn't look back. {name} watched all the way, in case he did." },
    }, lapse: "The dog went back to work by himself." },
    "dog-famous": { line: "You know that dog you passed up? They're putting him on a banknote! He's mentioned you in an interview.", choices: {
      fame: { title: "Say he discovered him", line: "He went on television as “a childhood friend”. They knew each other for eleven minutes." },
      song: { title: "Write a sad song", line: "“You Wagged for Another” is big in two bus stations." },
    }, lapse: "In the interview he only barked, but it was clear enough." },
    "dog-hero": { line: "This citizen found your wallet, arrested the thief and delivered a baby on the way. Anything to say to him?", choices: {
      good: { title: "“Who's a good boy?”", line: "It was him. He'd had no idea. It was all very emotional." },
      count: { title: "Count the money", line: "There were twelve reais extra. The dog had invested it." },
    }, lapse: "The dog left the wallet at the door, a foot down." },
    june: { line: "The June fair's tomorrow, and I have two jobs left: groom in the mock wedding, or bonfire monitor. Help me.", choices: {
      groom: { title: "Be the groom", line: "They blacked out one of his teeth. That's half of them." },
      fire: { title: "Mind the bonfire", line: "He has some ideas for improving its output." },
    }, lapse: "Both jobs went to Cleiton." },
    "june-bride": { line: "I'm the bride. I didn't ask for this. Tread on my foot and I'll be a widow by the second verse.", choices: {
      dance: { title: "Dance his heart out", line: "With those feet he trod on her, the priest and part of the audience. She laughed. Then she hit him." },
      flee: { title: "Run off with the food", line: "He left her at the altar. She caught him up by bicycle and demanded half." },
    }, lapse: "She married a sack of corn. They're said to be very happy." },
    "june-fire": { line: "That bonfire is on a satellite photo. Argentina has rung to ask. Who's in charge here?", choices: {
      proud: { title: "Show his calculations", line: "Every field for miles is now popcorn." },
      report: { title: "Open an inquiry", line: "He chaired it, and found that the wood was to blame." },
      jump: { title: "Jump over it", line: "He cleared it, and landed medium rare." },
    }, lapse: "It rained. The sergeant booked the rain for obstruction." },
    "june-prize": { line: "Two prizes left on my stall, champ. The big box, or the envelope? Nobody loses here. Except you.", choices: {
      box: { title: "The big box", line: "Inside the box was a box. In the seventh, a cap. He filmed the whole thing." },
      envelope: { title: "The envelope", line: "Eight reais! They were his own, lifted on the way in, but he hadn't known he had them." },
    }, lapse: "Valdir packed up the prizes, the stall and somebody's bicycle." },
    easter: { line: "I've got a job with your face on it. Literally. Shopping centre, Easter, eight hours of toddlers. In?", choices: {
      work: { title: "Be the Easter Bunny", line: "Two hundred children pulled his ears to see if they were real. The verdict was no." },
      strike: { title: "Start a union", line: "“RABBITS DON'T EVEN LAY THEM” fits nicely on a banner." },
    }, lapse: "Valdir put ears on Cleiton. Sales doubled." },
    "easter-stock": { line: "We're out of chocolate and there's a queue. But I notice you produce these little brown… All they need is foil.", choices: {
      wrap: { title: "Wrap and deliver", line: "Artisanal, organic and locally produced. Not one word of that is a lie." },
      refuse: { title: "Have principles", line: "He refused. The facility hasn't been inspected." },
    }, lapse: "Valdir sold the empty wrappers as the diet range." },
    "easter-union": { line: "Thirty years I've been laying eggs, and who gets the credit? The rabbit! The hens want to know whose side you're on.", choices: {
      hens: { title: "The hens'", line: "He spoke from the top perch. Next year there's an Easter Hen, and he gets ten per cent." },
      lay: { title: "Try to lay one", line: "Three hours of effort produced the usual, but he took careful notes." },
    }, lapse: "In the morning the door was covered in eggs, and not in the festive way." },
    "easter-review": { line: "A pupil gave me some of this year's Easter truffles. Earthy, with notes of carrot. Do you know what's in them?", choices: {
      tell: { title: "Tell her", line: "She turned her head through 270 degrees, slowly, and opened the mark book." },
      smile: { title: "“Family recipe”", line: "She has ordered two boxes. He'll need a big dinner." },
    }, lapse: "She gave the rest to the headmaster." },
    tooth: { line: "That tooth… is loose. You only have… two. Shall I pull it… or shall we… wait?", choices: {
      bike: { title: "Tie it to a motorbike", line: "The tooth held, so he went as far as the bus station. He loved it. It fell out on the walk home." },
      wait: { title: "Let it take its course", line: "It came out by itself, during office hours." },
    }, lapse: "It fell in the soup. He has eaten it twice now." },
    "tooth-fairy": { line: "The tooth fairy has outsourced. I usually collect the whole customer, but I accept instalments. Your price?", choices: {
      sell: { title: "Sell it", line: "Fifteen reais. The receipt says “Part 1 of 214”." },
      cola: { title: "Leave it in cola", line: "The tooth was gone in two days. He wrote that down, and drank the experiment." },
    }, lapse: "He left a coin under the pillow, and measured the bed." },
    "tooth-whistle": { line: "Who keeps whistling? The traffic's stopped three times and a goal's been disallowed. Is it that gap of yours?", choices: {
      referee: { title: "Become a referee", line: "He took the cup final. Every time he said “yes” it was a penalty." },
      flute: { title: "Take up jazz", line: "He can play a whole chorus by saying “sausages”." },
    }, lapse: "Every dog in town is outside, awaiting instructions." },
    "tooth-new": { line: "I've come… to pull… that tooth. Oh. There's a… new one. Crooked. Would you like… braces?", choices: {
      braces: { title: "Get braces", line: "A film star's smile, and it picks up the shipping forecast." },
      opener: { title: "Leave it crooked", line: "It's the perfect angle for opening bottles. He'll never want for invitations." },
    }, lapse: "She'll be back with a quote, for his heirs." },
    stickers: { line: "This was stuck to me. It's number 404, the gold one. They say there's only one. Want it? I don't mind.", choices: {
      album: { title: "Finish the album", line: "He stuck it in. Crooked, but in." },
      market: { title: "Rent it out", line: "One real to look, two to hold." },
      flip: { title: "Play for it", line: "He slapped with his foot, and flipped the sticker, the pile and a small boy." },
    }, lapse: "Cleiton's bird took it, and sold it." },
    "stickers-empty": { line: "You finished the album, and you've been staring at the wall for two days. I know. I finished my PhD.", choices: {
      think: { title: "Face the void", line: "He sees now that happiness was the missing sticker. He ordered a milk. A double." },
      moss: { title: "Collect something else", line: "He collects moulds now. Three are unknown to science, and one knows his name." },
    }, lapse: "The wall had no answers either." },
    "stickers-bubble": { line: "Number 404 is worth more than a flat! The whole school has mortgaged its lunch. And I've printed nine thousand more.", choices: {
      sell: { title: "Sell and run", line: "He got out at the top of the market, and the bottom of the street." },
      warn: { title: "Warn everybody", line: "He warned them with a jingle. Nobody believed it, but they all know the words." },
    }, lapse: "The bubble burst at playtime." },
    "stickers-crash": { line: "I took stickers against people's tabs. Now I've got nine thousand and no change. Any ideas, lad?", choices: {
      paper: { title: "Paper the toilets", line: "The golden lavatory is a tourist attraction. People queue who don't even need to." },
      coasters: { title: "Swap them for toast", line: "They make good beer mats. He was paid in toast, the one stable currency." },
    }, lapse: "Seu Tonhão wedged the tables with them. They still wobble." },
  },
};
