import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const old: ChainWords = {
  chains: {
    proof: "Proof of life",
    grandson: "The grandson",
    bingo: "Bingo",
    memoirs: "The memoirs",
    list: "The bucket list",
  },
  cards: {
    proof: { line: "The system says that you're dead. To keep your pension you must prove otherwise. Standing there doesn't count.", choices: {
      prove: { title: "Prove he's alive", line: "He took ticket 4,812. They're on 9." },
      dead: { title: "Stay dead", line: "The bank rang about his overdraft. He broke the sad news himself." },
    }, lapse: "The sergeant wrote “did not object”." },
    "proof-queue": { line: "I'm… the examiner. To certify… that you're alive… I need… a sign. Any… sign.", choices: {
      fart: { title: "Give her a sign", line: "He gave her one. She put “alive, though decomposing”. The back pay has come through." },
      moan: { title: "Complain about the queue", line: "He complained for two hours without repeating himself. “Extremely alive,” she wrote." },
    }, lapse: "They called his number while he was blinking." },
    "proof-papers": { line: "If you're dead on paper, I've met my quota. Between ourselves, I have a false moustache and a ticket to the coast.", choices: {
      flee: { title: "Take the moustache", line: "On the 30th they'll bury a sack of potatoes. He's working on the accent." },
      wake: { title: "Attend his own wake", line: "They spoke so well of him that he went to check the name on the wreath." },
    }, lapse: "The moustache went to another client." },
    grandson: { line: "Hello, Grandad? It's me, your grandson! I've got a new number. And species. Could you send some money?", choices: {
      pay: { title: "Send it", line: "He knows that it's Valdir. But nobody has ever called him Grandad." },
      talk: { title: "Have a nice chat", line: "He told the hernia story from the top. Four hours. A scammer can't hang up first." },
    }, lapse: "He couldn't find the button to answer. He did find the one to call back." },
    "grandson-sunday": { line: "I've come… for lunch. You said grandsons come on Sundays. I brought a trifle. I PAID for it. What's happening to me?", choices: {
      joke: { title: "Do the trifle joke", line: "“Don't trifle with me.” He has waited his whole life. He can go now." },
      slip: { title: "Slip him a fiver", line: "“Don't tell your mother.” Valdir burst into tears, and gave back the watch." },
    }, lapse: "He left the trifle and took nothing. He must be ill." },
    "grandson-mercy": { line: "Stop ringing me back! I can't get any work done! How much to lose my number?", choices: {
      cash: { title: "Forty reais", line: "It's the first phone scam in history to pay out." },
      group: { title: "Add him to the family chat", line: "Valdir now gets 4,312 good mornings a day, with music." },
    }, lapse: "Valdir has changed his number, and his line of work." },
    bingo: { line: "There's bingo under the church. Unlicensed. The password is “sciatica”. The prize is a fridge, and it gets nasty.", choices: {
      play: { title: "Buy six cards", line: "They mark with beans. He lost two rounds by eating his position." },
      call: { title: "Call the numbers", line: "“Two little ducks.” The ducks, who were present, took offence." },
    }, lapse: "She played for him, with his name." },
    "bingo-raid": { line: "Police! Nobody move! Well, carry on not moving. You there: you only need 44? I've got 44 here…", choices: {
      bingo: { title: "Shout BINGO", line: "He was cuffed while hugging the fridge. They let him keep it, since he wouldn't let go." },
      cover: { title: "Cover the ladies' escape", line: "He held off the police for forty minutes with his X-rays. The ladies got as far as the door." },
    }, lapse: "The sergeant's mother was at table two. No further action." },
    "bingo-fix": { line: "I've played… for a hundred and twelve… years. I always shout… too late. Could you call… more… slowly?", choices: {
      slow: { title: "One number an hour", line: "At five in the morning she said “Bin”. Nobody left. At six, “go”." },
      trade: { title: "Only for her secret", line: "She told him the secret of long life: never quite get there." },
    }, lapse: "She has just won a game from 1998." },
    memoirs: { line: "You've lived for nearly a month. You've seen four Mondays. There's a book in that. As it was, or as it should have been?", choices: {
      true: { title: "As it was", line: "Chapter 1: Soup. Chapter 2: Consequences of Soup." },
      lies: { title: "As it should have been", line: "In chapter 3 he turns down the presidency. In chapter 4 he invents the carrot." },
    }, lapse: "Dona Neide wrote the unauthorised one. It's in three volumes." },
    "memoirs-critic": { line: "I read it. Nothing happens. It's the best book I've ever seen. It needs a dedication.", choices: {
      you: { title: "“To whoever pressed the buttons”", line: "“You got a lot wrong, but you kept coming back.” He asks you not to make a thing of it." },
      sponsor: { title: "Sell the space", line: "“To Urubaldo & Sons, where no customer has ever complained.”" },
    }, lapse: "It went out “To whom it may concern”." },
    "memoirs-sued": { line: "Page 80: “Jussara swooned at the sight of my muscles.” Pick one: a correction or an ambulance.", choices: {
      errata: { title: "Print a correction", line: "“For pages 1 to 300, read: sorry.”" },
      stand: { title: "Stand by every word", line: "The fight made the papers and the book sold out. She wants half." },
    }, lapse: "She corrected every copy by claw." },
    list: { line: "A courtesy call. Don't get up. Or lie down, yet. There's time for one last wish, and I have a deal on two.", choices: {
      fly: { title: "To fly", line: "He dangled from the undertaker's claws. Everyone below took off their hats, prematurely." },
      sea: { title: "To see the sea", line: "Six hours on a coach, with egg sandwiches." },
    }, lapse: "He put down “stay in”. It's the most popular." },
    "list-view": { line: "I saw you going up to heaven with the vulture! I've cried, I've told everyone and I've had your rug. What do you mean, you're back?", choices: {
      saint: { title: "Say he has risen", line: "There are pilgrims. The droppings are selling as relics." },
      cried: { title: "“You cried?”", line: "“Onions,” she said, and gave back the rug. She had washed it." },
    }, lapse: "She's going ahead with the memorial. It's paid for." },
    "list-beach": { line: "So, the coach broke down, and this is the park pond. But I put salt in. I can do waves, if you like.", choices: {
      waves: { title: "Ask for a wave", line: "Cleiton moved. For him. It was only one wave, and it was the whole sea." },
      refund: { title: "Demand a refund", line: "He fought the coach company for three hours. He hasn't felt so alive since Tuesday." },
    }, lapse: "Cleiton brought him the sea in a jar. He wants the jar back." },
  },
};
