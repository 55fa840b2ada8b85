import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const adult: ChainWords = {
  chains: {
    pyramid: "The pyramid",
    manager: "The residents' meeting",
    cousin: "Tonhão's cousin",
    race: "The rematch",
    sofa: "The guest",
    lottery: "The syndicate",
    wedding: "The wedding",
    tax: "The tax return",
  },
  cards: {
    pyramid: { line: "It's not a pyramid! It's a triangle of opportunity. You buy ten virtual carrots and bring two friends.", choices: {
      join: { title: "Buy in", line: "He is now a Radish-Level Consultant. He gets up at five and calls everybody “champ”." },
      refuse: { title: "Stay out", line: "Valdir says that he has a prey mindset." },
    }, lapse: "Valdir recruited the doormat and the bell." },
    "pyramid-diamond": { line: "Congratulations, you're the new chairman! Here's the key to the safe. I'm just popping to the airport for cigarettes.", choices: {
      keep: { title: "Keep the safe", line: "There was real money in it, the whole street's. He has taken to wearing dark glasses." },
      refund: { title: "Give it all back", line: "He went door to door with it. Half of them reinvested at once, in a rhombus." },
    }, lapse: "By the time he came to the door there was only the key. The safe had made the flight." },
    "pyramid-top": { line: "A small theft means prison. Yours has got so big that it's a bank. Do you want the licence, or to turn yourself in?", choices: {
      bank: { title: "Become a banker", line: "He has everything that money can buy. Cleiton is not for sale. He asked." },
      confess: { title: "Turn himself in", line: "Nobody at the station knew the procedure. It had never come up." },
    }, lapse: "The government bailed out the bank, and kept it." },
    "pyramid-neighbours": { line: "I put my pension into virtual carrots, and now the app is a slot machine. Is that normal?", choices: {
      lend: { title: "Lend her something", line: "She swore never to tell a soul of his kindness. By evening there was a queue." },
      told: { title: "“I told you so”", line: "He hadn't, but it was delicious." },
      hack: { title: "Trace the money", line: "Valdir's password was “password”. He got it all back, and was accidentally promoted." },
    }, lapse: "She has won three free spins." },
    manager: { line: "The building manager has run off with the reserve fund and the lift. Either you take over, or I do.", choices: {
      run: { title: "Take over", line: "Elected unanimously. He was the slowest out of the room." },
      her: { title: "Let her", line: "She already had the uniform." },
    }, lapse: "She seized power at three in the morning, with the backing of the caretaker." },
    "manager-leak": { line: "There's a leak in the car park. It's waist-deep. Please don't fix it. I've brought my family.", choices: {
      fix: { title: "Call a plumber", line: "Forty capybaras looked at him without the least resentment. It was unbearable." },
      pool: { title: "Call it a pool", line: "The building now has leisure facilities. Values are up 30%, except for the cars." },
    }, lapse: "There's an alligator in bay 12." },
    "manager-rules": { line: "New house rules: no hopping, no gnawing, and no ears above fence height. It's nothing personal.", choices: {
      obey: { title: "Comply", line: "He has learned to walk. It's horrible. He doesn't know how you stand it." },
      revolt: { title: "Lead the revolt", line: "The whole building hopped at ten o'clock. It now has one floor fewer." },
      clause: { title: "Read the lease", line: "Clause 9: no poultry to be kept on the premises. They looked at each other. The rules have been withdrawn." },
    }, lapse: "A fine for ears. Two counts." },
    "manager-meeting": { line: "Residents' meeting, hour six, item one: the colour of the doormat. Two faintings and an engagement so far. You have the casting vote.", choices: {
      beige: { title: "Beige", line: "Half the building no longer speaks to him. It's the right half." },
      eat: { title: "Eat the doormat", line: "The item fell for want of a subject. He got a standing ovation." },
    }, lapse: "It was resolved to hold another meeting." },
    cousin: { line: "My cousin Osvaldo's missing. He was last seen near the soup factory. What's that lovely smell in your flat?", choices: {
      search: { title: "Join the search", line: "He put up posters all over town, holding in a burp." },
      hide: { title: "Destroy the evidence", line: "He got through six tins behind the door. “It's incense,” he said." },
    }, lapse: "Seu Tonhão stood a while, sniffing the keyhole." },
    "cousin-found": { line: "We've found Osvaldo. He's alive. He OWNS the factory. Says it's all soya, and the family can get stuffed.", choices: {
      soya: { title: "“What do you mean, soya?”", line: "All his life he thought he was living dangerously. It was a bean." },
      peace: { title: "Reconcile the cousins", line: "Eleven bottles later they were arm in arm, running down a third cousin." },
    }, lapse: "The cousins settled it in the car park, as is traditional." },
    "cousin-wake": { line: "It's Osvaldo's wake. For want of a body, we have a tin. You were so close to him. Would you say a few words?", choices: {
      speech: { title: "Give the eulogy", line: "“He was a pig of great taste. I feel that there's a little of him inside me.”" },
      confess: { title: "Confess", line: "Halfway through, Osvaldo walked in with a tan. He'd been at the seaside." },
    }, lapse: "Somebody warmed up the deceased." },
    "cousin-lunch": { line: "Osvaldo's back, the family's together, and you're family now. Come to lunch. It's my special stew. It's… chicken.", choices: {
      eat: { title: "Eat, and don't ask", line: "A chicken with rather long ears. They're even." },
      salad: { title: "Propose a treaty", line: "Nobody eats anybody's relatives. Seu Tonhão handed over his barbecue, as disarmament." },
    }, lapse: "He left some in a tub. He wants the tub back." },
    race: { line: "My grandmother… beat… your grandfather. I just like… to mention it. It's good… for my health.", choices: {
      race: { title: "Demand a rematch", line: "A hundred metres, for the family honour. She has started. He needn't until the day after tomorrow." },
      therapy: { title: "Take it to therapy", line: "He has learned that he needn't beat anyone. He learned it faster than the rest of the group." },
    }, lapse: "She left on a lap of honour. She's still in the hall." },
    "race-nap": { line: "You're ninety metres ahead. There's lovely shade here. I saved you a spot. Just five minutes.", choices: {
      nap: { title: "Just five minutes", line: "It's hereditary." },
      run: { title: "Keep running", line: "He resisted the shade! Then his back went, a foot from the line. The race is still on." },
    }, lapse: "He dozed off while deciding." },
    "race-line": { line: "I am… one foot… behind you. As your doctor… I advise you to stop. As a tortoise… likewise.", choices: {
      vow: { title: "Finish if it kills him", line: "He's gaining a millimetre a day. By his sums, he and the end will get there together." },
      draw: { title: "Offer a draw", line: "They crossed hand in hand. Both grandparents turned in their graves, hers more slowly." },
    }, lapse: "The judge died of old age. No result." },
    "race-again": { line: "Two… nil. I've brought… the cup… for you… to polish. Or is it… best of five?", choices: {
      five: { title: "Best of five", line: "This time he had eight coffees. He flew, and his back went a foot from the line." },
      polish: { title: "Polish it", line: "He saw his reflection: Grandad's face, with the same pillow crease." },
    }, lapse: "She left it where he'd trip on it." },
    "race-film": { line: "They're filming the fable, and they want you as your grandad! Two scenes: one running, and ninety minutes asleep.", choices: {
      act: { title: "Take the part", line: "He won an award. He hadn't known that they were rolling." },
      rewrite: { title: "Change the ending", line: "In his version the tortoise fails a drugs test. It went straight to festivals." },
    }, lapse: "The part went to an actor in false ears. The community has complained." },
    sofa: { line: "They've concreted my river. Can I stay a few days? I've brought my things. It's this rock.", choices: {
      stay: { title: "Of course", line: "He settled in the middle of the room. He's already getting post." },
      fight: { title: "Fight for the river", line: "He started a petition. Cleiton sat on it, which counts as signing." },
    }, lapse: "Cleiton has moved to a roundabout. The traffic has never been so calm." },
    "sofa-family": { line: "Some cousins have come. Only thirty. And the bird got married. You're sitting on my aunt.", choices: {
      spa: { title: "Sell tickets", line: "He has opened a wellness retreat. Executives pay to be ignored by capybaras." },
      join: { title: "Become one of them", line: "He spent the afternoon with an orange on his head. He can't recall why he had problems." },
    }, lapse: "They have eaten the plant, the rug and the list of house rules." },
    "sofa-hearing": { line: "I have a rabbit chained to a drain, demanding a river. It's you. Will you come quietly?", choices: {
      stay: { title: "Resist", line: "It rained for twenty minutes and the river came back by itself, down the high street." },
      dig: { title: "Dig", line: "He remembered that he's a rabbit. In one night he did what the council has put off since 1974." },
    }, lapse: "The sergeant fined the drain." },
    "sofa-river": { line: "The river's back. I'm going home. I wanted to say something. You're my best friend. There. I'm exhausted.", choices: {
      hug: { title: "Hug him", line: "He hugged as much as he could reach, about a third." },
      rock: { title: "Ask for a keepsake", line: "Cleiton gave him a sofa that was coming down the river. It's nearly dry." },
    }, lapse: "He left the rock. It was all he had." },
    lottery: { line: "Lottery syndicate! Ten reais a share, and everyone's in. Imagine if we won, and you were left here, alone, poor.", choices: {
      in: { title: "Join", line: "He's been put in charge of the ticket. He's keeping it next to the lettuce." },
      out: { title: "Explain the odds", line: "He's likelier to be struck by lightning, he explained. The bar is hoping for both." },
    }, lapse: "The dog took his share." },
    "lottery-ticket": { line: "WE'VE WON! I've told my boss and two of my children what I think of them! Where's the ticket? Why are you chewing?", choices: {
      wait: { title: "Let nature take its course", line: "The whole street is keeping vigil round him, with a sieve." },
      surgery: { title: "Call the doctor", line: "She scheduled emergency surgery. The ticket was out before she'd opened her bag." },
    }, lapse: "They have posted a guard on his litter." },
    "lottery-share": { line: "We've reassembled the ticket. It's four numbers, not six. Split between you, it's a little less than you've each already spent.", choices: {
      take: { title: "Take his share", line: "Thirty reais. It's the best thing that has ever come out of him." },
      round: { title: "Stand a round", line: "They drank to being poor, which at least they do together." },
    }, lapse: "His share is unclaimed. Nobody would touch it." },
    "lottery-won": { line: "We won. Everyone but you. I've bought an island, but I miss being owed. Will you mind the bar?", choices: {
      mind: { title: "Mind the bar", line: "He's the only barman and the only customer. He has thrown himself out twice." },
      sulk: { title: "Check his sums", line: "His sums were right. He wants that on his headstone." },
    }, lapse: "They sent a postcard, with no stamp." },
    "lottery-broke": { line: "They're all back, broke. Somebody sold all forty of them the same island. Anyway, this is left over. Want it?", choices: {
      hat: { title: "Take it", line: "It's all that remains of eighty million. The banana is real." },
      welcome: { title: "Welcome them home", line: "He didn't say “I told you so”. He had a banner made." },
    }, lapse: "Valdir sold the island once more, to the postman." },
    wedding: { line: "Right. I've got four lives left, and I thought I'd spend one on you. Don't make me say it again.", choices: {
      yes: { title: "Say yes", line: "The ring is a 12 mm wheel nut. It fits." },
      time: { title: "Ask for time", line: "He said that he's too young. He's past halfway." },
    }, lapse: "She waited with the engine running until the tank was dry." },
    "wedding-party": { line: "There are six on the bride's side. On yours, 4,312 cousins have said yes. The cake serves twenty.", choices: {
      all: { title: "Invite them all", line: "By the end of the service there were 4,500." },
      elope: { title: "Elope", line: "They married at a petrol station. The attendant asked if they wanted a receipt, and they said “We do.”" },
    }, lapse: "Dona Neide arranged it all. They found out from the photos." },
    "wedding-leaving": { line: "I'm riding to Chile. I came by to not say goodbye. Anything you want to not tell me?", choices: {
      chase: { title: "Run after the bike", line: "He caught her at the toll booth. She'd been doing twelve miles an hour since the corner." },
      wave: { title: "Let her go", line: "He waved until she was out of sight, and then a bit longer, at a lorry." },
    }, lapse: "She went, leaving an oil stain shaped like a heart, or a liver." },
    "wedding-sidecar": { line: "I've welded on a sidecar, with ear holes. I know you've got a date coming. When it does, do you want to be on the road, or at home?", choices: {
      road: { title: "On the road", line: "It's settled. She'll keep the tank full." },
      home: { title: "At home, among friends", line: "She filled the sidecar with soil and planted carrots. She says that it's hay fever." },
    }, lapse: "She left the key under the mat, in case." },
    tax: { line: "The taxman sends his regards. Here he's called the Lion, and it isn't a nickname. Your return is due today.", choices: {
      honest: { title: "Declare everything", line: "Assets: one rug. Debts: yes. The Lion read it, and sent a hug." },
      flies: { title: "Claim for the flies", line: "Seven dependants, all of school age." },
    }, lapse: "He left it to the last minute, which came and went." },
    "tax-audit": { line: "I moonlight as an auditor. Have you seen what teachers get? You've been selected. Show me receipts, and dependants.", choices: {
      parade: { title: "Present the flies", line: "In uniform, with satchels. One of them called him Dad. Case closed." },
      pay: { title: "Pay the fine", line: "He's paying over sixty months. He left laughing, and she only got it later." },
      drunk: { title: "Breathe on her", line: "She has reclassified him as a distillery. There's a grant." },
    }, lapse: "They have seized two flies." },
    "tax-refund": { line: "Your tax refund has come. They generally arrive after the funeral, so they sent it with me. This is awkward.", choices: {
      cash: { title: "Take the money", line: "He signed where it says “the estate of”." },
      frame: { title: "Frame the cheque", line: "He's the only rabbit ever to get one while alive. People come for miles." },
    }, lapse: "He'll hold on to it. No trouble: he was coming back anyway." },
  },
};
