import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const baby: ChainWords = {
  chains: {
    egg: "The egg",
    godfather: "The godfather",
    jab: "The jab",
    dummy: "The dummy",
    plan: "The funeral plan",
  },
  cards: {
    egg: { line: "Mind my egg for five minutes, would you? There's a fight at number 12 and I'm missing it.", choices: {
      sit: { title: "Sit on it", line: "{name} sat, and stayed sat. Dona Neide's five minutes are two days long." },
      fry: { title: "Make an omelette", line: "He kept the egg warm, as asked. Then he added parsley." },
    }, lapse: "She left it on the doormat, where {name} fell asleep on it." },
    "egg-chick": { line: "My son hatched, looked at you and said “Mummy”. Now he hops. He's asking for carrots.", choices: {
      mother: { title: "Raise the chick", line: "{name} is a single mother. His lullabies have emptied the flat upstairs." },
      return: { title: "Return him, plus postage", line: "He delivered the chick next door, and wept on the change." },
      teach: { title: "Explain the biology", line: "He drew the whole tree of life. The chick listened closely and said, “Yes, Mummy.”" },
    }, lapse: "The chick waited at the door all day, learning what family is." },
    "egg-missing": { line: "I'm looking for an egg. White, oval, no previous convictions. You have yolk on your whiskers.", choices: {
      confess: { title: "Confess", line: "It was a shop egg: she'd been sitting on her groceries for months. She still told the whole street." },
      swap: { title: "Hand over a ping-pong ball", line: "Dona Neide finds her egg lighter, and bouncier. But a mother knows her own." },
    }, lapse: "The sergeant closed the case, and took the frying pan as evidence for Sunday." },
    "egg-mothers-day": { line: "It's our Mother's Day show. A chick in the nursery class has drawn you. In a frock.", choices: {
      go: { title: "Go, in the frock", line: "He got a macaroni necklace and outcried every mother there. Later he ate the necklace." },
      send: { title: "Send Dona Neide", line: "He watched through the railings, and told a glass of milk that they grow up so fast." },
    }, lapse: "The chick sang to an empty chair. The chair was very moved." },
    "egg-ball": { line: "My youngest never came out of his shell, but he's made the national table-tennis team! Who does he get it from?", choices: {
      agent: { title: "Become his agent", line: "{name} takes 40%. The athlete has made no complaint." },
      truth: { title: "Tell her the truth", line: "“I always knew,” she said. “But he's the only one who doesn't answer back.”" },
    }, lapse: "Her youngest left for China without a word." },
    godfather: { line: "What a lovely baby! And such a clean credit record! Let me be godfather. Paw print here, here and here.", choices: {
      sign: { title: "Stamp the paw", line: "He gained fifteen reais and a godfather. Also three petrol stations, but he doesn't know that." },
      eat: { title: "Eat the contract", line: "He ate it down to the small print, which repeated on him." },
    }, lapse: "Uncle Valdir found a paw print in the hall and had it witnessed." },
    "godfather-company": { line: "Are you the chairman of Carrotex Imports? It says here that you owe four million, and can't read.", choices: {
      cry: { title: "Bawl", line: "He cried so well that the papers made him the face of small business." },
      run: { title: "Flee by tricycle", line: "A chase at three kilometres an hour. The sergeant gave up on the hill." },
      forms: { title: "Ask for the form", line: "He asked for the form to ask for the form. The debt expired in the queue." },
    }, lapse: "The bailiffs took his rattle." },
    "godfather-pig": { line: "I hear the lad's got no godfather. I'm not a churchgoer, but I turn up. And I've brought stew.", choices: {
      bar: { title: "Christen him at the bar", line: "He was christened in the glass sink. The holy water had a head on it." },
      church: { title: "Christen him in church", line: "He screamed in perfect C major. The priest put him down for the choir, and an exorcism." },
    }, lapse: "The stew stayed on the step. By morning you could slice it." },
    "godfather-gift": { line: "Godson! Your present. If anyone asks, you've had it for years and I live in Paraguay.", choices: {
      keep: { title: "Keep it", line: "It's a fan. There's still a bit of the town hall's ceiling on it." },
      report: { title: "Call the sergeant", line: "Valdir left in cuffs, beaming. “Sold me for the reward. That's my boy.”" },
    }, lapse: "Valdir took the present back. Also the doormat." },
    "godfather-advice": { line: "A godfather gives advice or money. The till's low and the advice is worse. Pick one.", choices: {
      advice: { title: "The advice", line: "“Never trust anyone who fattens you for free.” He looked away. He's lost a lot of family." },
      money: { title: "The money", line: "Twelve reais in coins, all stuck together." },
    }, lapse: "He put the advice on the tab." },
    jab: { line: "I've come… to vaccinate… your grandfather. I set off… early. Will you… do?", choices: {
      jab: { title: "Take the jab", line: "The needle took forty minutes to go in. He was there for all of them." },
      run: { title: "Run for it", line: "He fled across the room. She expects to be there by Thursday." },
    }, lapse: "She was still raising her hand to knock." },
    "jab-glow": { line: "I've read… the label. It expired… in 1987. Any… side effects? Apart from… the glowing?", choices: {
      study: { title: "Be her guinea pig", line: "A real guinea pig has reported him to the union." },
      rent: { title: "Hire him out as a lamp", line: "Two birthdays and a power cut. He has a large following, all moths." },
    }, lapse: "He stopped shining by himself, like so many gifted children." },
    "jab-blessing": { line: "That child's been given the evil eye. Look at that ear! Let me bless him. Doctors only know about illness.", choices: {
      bless: { title: "Let her", line: "She thrashed him with a fern in the name of seven saints. He gets to keep the fern." },
      doctor: { title: "Fetch the doctor", line: "He found her halfway across the room and brought her by skateboard. She asked for another go." },
    }, lapse: "She blessed the door. The door has never felt better." },
    "jab-paper": { line: "Your case is in a medical journal! On the puzzle page, but still. Will you talk to the class?", choices: {
      talk: { title: "Give the talk", line: "He spoke for an hour, said nothing and was applauded. He felt a calling." },
      read: { title: "Read the article", line: "He is “Specimen B”. He decided not to ask about A." },
    }, lapse: "The class was shown a potato instead, and took good notes." },
    dummy: { line: "Hello. I'm Cleiton. I've sat on your dummy. I have no plans to get up.", choices: {
      wait: { title: "Sit beside him", line: "Six hours of silence. By the end of it he had a best friend." },
      push: { title: "Push him off", line: "He shoved all afternoon. Cleiton thanked him for the massage." },
    }, lapse: "Cleiton stayed. He was always going to." },
    "dummy-friend": { line: "It's my birthday. I've invited you and a bird. The bird lives on me, so he hardly counts.", choices: {
      sing: { title: "Sing Happy Birthday", line: "He sang it alone, with harmonies. Cleiton blinked. It was the wildest day of his life." },
      cake: { title: "Fetch the cake", line: "He set off with a cake, and arrived with a candle." },
      crowd: { title: "Invite everybody", line: "Two hundred came, and they all sat on Cleiton. He says it was perfect." },
    }, lapse: "Cleiton waited for the candle to go out by itself." },
    "dummy-record": { line: "We've measured it. You moved a capybara two centimetres. That's a state record, and a wildlife offence.", choices: {
      medal: { title: "Claim the medal", line: "He stood on the podium, and the mayor hung the fine round his neck." },
      deny: { title: "Deny everything", line: "“The capybara was like that when I took office.”" },
    }, lapse: "Cleiton moved back two centimetres. Case closed." },
    "dummy-back": { line: "I got up. Here's your dummy. It's still warm.", choices: {
      suck: { title: "Pop it in", line: "It tastes of childhood, river mud and Cleiton." },
      grow: { title: "Say he's outgrown it", line: "He gave it to the bird. The three of them stared at nothing, older and wiser." },
    }, lapse: "He sat on it again." },
    plan: { line: "Congratulations on the birth. And my condolences, to save a trip. Have you thought about his future? It's the 30th.", choices: {
      buy: { title: "Sign up", line: "He joined the Big Lie-In Plan, and got a free calendar. It has one page." },
      pee: { title: "Wee on him", line: "“They all do,” said Seu Urubaldo, wringing out his tie. “I can wait.”" },
    }, lapse: "He left a card, and circled for a while with no obligation." },
    "plan-fitting": { line: "You've grown. That wasn't in the contract. Either you pay for a bigger box, or you go folded.", choices: {
      pay: { title: "Pay for the bigger one", line: "He chose the model with a sunroof, for the ears." },
      fold: { title: "Practise folding", line: "He stretches daily and has never been fitter. Seu Urubaldo is devastated." },
    }, lapse: "He wrote down “folded”." },
    "plan-bet": { line: "The street's running a sweepstake on the day you die. I've got Thursday. Care to join?", choices: {
      bet: { title: "Bet on the 30th", line: "Now he's living out of spite, which has the best record of any treatment." },
      sell: { title: "Sell inside tips", line: "He coughs in public, to move the odds." },
    }, lapse: "Thursday came and went. He sent a Get Worse Soon card." },
    "plan-points": { line: "I've followed you since the cradle, and something dreadful has happened. I've grown fond of you.", choices: {
      lunch: { title: "Ask him to lunch", line: "He'd love to, if you could leave it in the sun for a few days first." },
      delay: { title: "Ask for an extension", line: "He altered his diary: twelve more hours. “Tell nobody. I have a reputation.”" },
    }, lapse: "He left a wreath that says “No rush”." },
  },
};
