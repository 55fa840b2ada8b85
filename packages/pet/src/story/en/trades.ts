import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const trades: ChainWords = {
  chains: {
    desk: "The department",
    clone: "The clone",
    final: "The cup final",
    app: "The app",
    cancelled: "Cancelled",
    hit: "The hit",
    pothole: "The pothole",
    tab: "The tab",
  },
  cards: {
    desk: { line: "This is my third visit! All I need is a stamp to say that I don't need a stamp!", choices: {
      stamp: { title: "Just stamp it", line: "It took four seconds. The office fell silent. Somebody dropped a cup." },
      window: { title: "“Other window”", line: "The other window is also him, in glasses." },
    }, lapse: "He didn't come to the window. His manager says he's settling in well." },
    "desk-inquiry": { line: "You are charged with efficiency. The public now thinks that it's possible. Have you any idea what you've done?", choices: {
      repent: { title: "Promise to slow down", line: "He has been sent for retraining, under Dr Jacira." },
      secret: { title: "Help people in secret", line: "He processes forms by night, in a mask. They call him the Approver." },
    }, lapse: "The file on him has been lost. The system works." },
    "desk-promotion": { line: "There's a vacancy at the Department of Vacancies. Nobody knows what it does or where it is. The last head may still be in there.", choices: {
      accept: { title: "Take the post", line: "He found the room. There was a jacket on the chair, with thirty years' service and two medals." },
      leave: { title: "Take long-service leave", line: "He went on leave and took the fan, which has an asset number and outranks him." },
    }, lapse: "The jacket has been reappointed." },
    clone: { line: "Your grant's been cut. There's enough for one experiment: the cloning machine or the time machine. They're the same saucepan.", choices: {
      clone: { title: "Clone himself", line: "After years of research, science has found a way to make more rabbits." },
      time: { title: "Travel in time", line: "He climbed in, and emerged six hours in the future. It took six hours." },
    }, lapse: "The saucepan has gone back to the canteen." },
    "clone-copies": { line: "I've got forty of you at the station. They all say they're the original, and they all want soup. Which do I let go?", choices: {
      best: { title: "The best-behaved", line: "It may not be the one that you raised. Lovely sweeper, though." },
      smell: { title: "The smelliest", line: "That's him, all right. The other 39 have gone to Australia, where there's a precedent." },
    }, lapse: "The sergeant tossed a coin." },
    "clone-future": { line: "There's a letter from you, dated the 31st. You don't have a 31st. This plays havoc with my diary. Will you open it?", choices: {
      open: { title: "Open it", line: "It said, “Not the blue one.” He put the glass down slowly." },
      publish: { title: "Publish it unread", line: "Like any paper. He won a prize, and some protective headgear." },
    }, lapse: "It was returned to the sender, who hasn't written it yet." },
    final: { line: "Cup final on Sunday. Some friends of mine have bet that you'll get a yellow card, miss a penalty and eat an ice cream. Doable?", choices: {
      fix: { title: "Throw the match", line: "He aimed to miss and, for the first time in his life, found the top corner. Three times." },
      play: { title: "Play it straight", line: "He won it in the 94th minute, with an ear, offside. That's straight, for this league." },
    }, lapse: "Match abandoned: a cow wouldn't leave the box." },
    "final-replay": { line: "I'm the video referee. I've reviewed the footage. You celebrated three goals by sobbing and apologising to a fox.", choices: {
      refund: { title: "Give the money back", line: "Cleared on grounds of incompetence. The fans have put it on a banner." },
      dive: { title: "Go down", line: "He went down in mid-interview, rolling. The sergeant gave a penalty, by reflex." },
    }, lapse: "The check is still in progress." },
    "final-offer": { line: "Delivery. It's from Saudi. They'll pay your weight in gold. You weigh four pounds, but still.", choices: {
      go: { title: "Go for a day", line: "He says that he went for the project. The project was air-conditioning." },
      stay: { title: "Stay at Ditchside", line: "He kissed the badge, and caught something. They've given him the goal." },
    }, lapse: "They signed the cone." },
    app: { line: "I'm on the 19th floor, the lift's broken and I'm not coming down. Bring it up, or it's one star. It's a sachet of ketchup.", choices: {
      climb: { title: "Climb", line: "She gave him four stars: “Arrived breathing heavily.”" },
      horn: { title: "Call the lads", line: "Three hundred bikes, all hooting. She came down in her nightie, the first of her species to fly." },
    }, lapse: "The order was cancelled and docked from his pay, ketchup included." },
    "app-robot": { line: "Great news, partner! You've been replaced by a drone. Want to train it? We pay in emojis.", choices: {
      train: { title: "Teach it everything", line: "Everything. The drone now eats the chips, and is talking about a union." },
      kite: { title: "Take up kite-flying", line: "He's brought down six. He sells the parts back to the app." },
    }, lapse: "The drone was mugged by two possums." },
    "app-strike": { line: "Every rider's out, and they want you to lead. Six hours with no takeaways. People are attempting to cook.", choices: {
      hold: { title: "Hold the line", line: "After the third noodle fire the app gave in. Riders are now entitled to shade." },
      deal: { title: "Cut a deal", line: "He won new helmets for everyone. He didn't specify the model." },
    }, lapse: "The strike collapsed when somebody ordered pizza for the picket." },
    cancelled: { line: "Sponsorship! Bunny-Slim Tea. Lose six pounds in a day. You weigh four, so it'll really show.", choices: {
      drink: { title: "Drink it on camera", line: "It worked during the stream." },
      expose: { title: "Expose it", line: "He made a serious video about dishonest advertising, sponsored by a mattress." },
    }, lapse: "Valdir used his photo anyway, as the “before”." },
    "cancelled-apology": { line: "You've been CANCELLED! The whole street drank that tea, and there's one plumber. I came to see your face.", choices: {
      sorry: { title: "Post an apology", line: "No make-up, on the floor, opening with a sigh. He forgot to turn off the puppy filter." },
      course: { title: "Sell a course", line: "“Get Cancelled and Thrive”, in twelve easy payments. It has sold out." },
    }, lapse: "The next day it was somebody else. He felt rather hurt." },
    "cancelled-real": { line: "Are you filming me, or are you here? Either's fine. I just wondered.", choices: {
      off: { title: "Switch it off", line: "They watched a sunset that nobody liked or shared. He hadn't known they came that big." },
      post: { title: "Post the moment", line: "“On being present.” His best numbers ever, and a free computer. Cleiton had gone home." },
    }, lapse: "Cleiton took that as the answer." },
    hit: { line: "Your songs are too cheerful. Happy people don't drink. Either you suffer, or I book a country singer.", choices: {
      suffer: { title: "Really suffer", line: "He thought of the box that he came in, and wrote “This Way Up”. The district ran out of beer." },
      steal: { title: "Borrow some pain", line: "He set Dona Neide's voice notes about her ex to music. They already scanned." },
    }, lapse: "The country singer came. There were two of him. {name} hit back with a song about the neighbour." },
    "hit-radio": { line: "It's a smash! I've booked forty towns in two days. The band now has 23 members, of whom 19 just sway.", choices: {
      tour: { title: "Go on tour", line: "He shouted “Good evening, Sorocaba!” in all of them, and was right once." },
      local: { title: "Stay at the bar", line: "He'd rather sing to six drunks who know the wrong words." },
    }, lapse: "The band went without him. Nobody noticed." },
    "hit-author": { line: "“Cheating Rooster, Bring Back My Pan” is MY life! I want half the royalties, or the microphone.", choices: {
      duet: { title: "Give her the microphone", line: "She sang for nine minutes, with names and dates. The pan was on her step by morning." },
      half: { title: "Give her half", line: "Half of nothing, plus costs. She was touched, and gave him her late husband's hat. He isn't dead, just late." },
    }, lapse: "She has released a reply. It's above him in the charts." },
    pothole: { line: "Councillor! I voted for you because of this pothole! A bus fell in, and it's still running a service down there!", choices: {
      fill: { title: "Fill it", line: "He filled it. It took an afternoon. The other councillors have stopped saying hello." },
      metro: { title: "Open it as a metro", line: "Dona Neide Station, delivered ahead of schedule." },
    }, lapse: "The hole has grown, and now qualifies for its own councillor." },
    "pothole-orphans": { line: "You FILLED it?! Three generations have been elected on promising to fill it! Families depend on that hole!", choices: {
      dig: { title: "Dig another", line: "He dug it by night, with his own paws. No politician has ever been so hands-on." },
      stand: { title: "Leave it filled", line: "He's known as “that lunatic who did it”. He won't be re-elected, but he wasn't going to be available." },
    }, lapse: "It rained. The hole is back, with a brother." },
    "pothole-inquiry": { line: "This is the Pothole Inquiry. We've found cash in your ears. Left and right, so I take it you're a centrist.", choices: {
      magic: { title: "Say it's magic", line: "“My family was in hats.” He found another note behind the chairman's ear, and left in triumph." },
      tell: { title: "Name everyone", line: "He talked for six hours. The town is now run by Cleiton, who was the only one left." },
    }, lapse: "The inquiry fell down the hole." },
    tab: { line: "Your tab has gone into a third volume. You said you'd pay tomorrow. Today is yesterday's tomorrow. Well?", choices: {
      argue: { title: "Question time itself", line: "He proved that no one drinks in the same bar twice. It was some other rabbit." },
      dishes: { title: "Wash the glasses", line: "It turns out that they're see-through." },
    }, lapse: "The tab has been listed as a historic monument." },
    "tab-school": { line: "Some Frenchmen have read your napkins. They say “it is what it is, innit” is the idea of the century. They want a lecture.", choices: {
      paris: { title: "Lecture sober", line: "Sober, he had nothing to say. They thought it was devastating." },
      here: { title: "Let them come here", line: "They came. By the fourth glass a professor was ringing his ex. They left the trolley." },
    }, lapse: "They have published his silence, with footnotes." },
    "tab-sober": { line: "Your liver… came to see me. By itself. It doesn't want… a divorce. Just… a weekend off.", choices: {
      rest: { title: "Give it the weekend", line: "Two days on water. It turns out that his friends are boring, and so is he." },
      toast: { title: "Drink to its health", line: "He gave a beautiful speech. The guest of honour had to leave early." },
    }, lapse: "His liver has gone to stay with its mother." },
  },
};
