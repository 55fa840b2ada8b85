import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const teenager: ChainWords = {
  chains: {
    band: "The band",
    exam: "The exam",
    crush: "Jussara",
    wall: "The wall",
    viral: "The video",
    job: "The first job",
  },
  cards: {
    band: { line: "I've started a band. I play the rests. We need someone for the other bits.", choices: {
      sing: { title: "Take the microphone", line: "Iron Warren is born. Dona Neide held the phone up to the wall, and the police hung up." },
      van: { title: "Carry the gear", line: "The gear is Cleiton." },
    }, lapse: "The band split over creative differences. Cleiton didn't have any." },
    "band-gig": { line: "Tonight's act hasn't come. I pay in lemonade. But none of your own songs, for the love of God.", choices: {
      own: { title: "Play his own songs", line: "Eleven minutes on the pain of being prey. It emptied the bar. Seu Tonhão wants him every night, at closing time." },
      hits: { title: "Take requests", line: "Someone yelled for a song, and he played it. Nobody knew what to do. It had never happened before." },
    }, lapse: "Cleiton played forty minutes of rests, and got an encore." },
    "band-manager": { line: "Cleiton's album of silence is a smash! I just need a name for the royalties, or a face for the cover.", choices: {
      rights: { title: "Copyright the silence", line: "He filed the papers. Every awkward pause now earns him a little." },
      cover: { title: "Be on the cover", line: "He's barefoot on a zebra crossing. The fans say that it means he's dead." },
    }, lapse: "Valdir signed, and is being sued by a library." },
    "band-split": { line: "Fame has changed me. Yesterday I almost hurried. I think I want to stop.", choices: {
      stop: { title: "End the band", line: "They played a last gig on the roof. Nobody could tell when it finished." },
      solo: { title: "Go solo", line: "In the settlement he got the loudspeaker, and Cleiton got the peace." },
    }, lapse: "The band is on a break, which was always its strength." },
    exam: { line: "Psst. Tomorrow's exam answers. Fell off a lorry. The Ministry's lorry.", choices: {
      buy: { title: "Buy them", line: "He learned them by heart: A, C, C, B, “yes, with onions”. The last one worried him." },
      study: { title: "Study all night", line: "At four in the morning he understood logarithms. By five it had passed." },
    }, lapse: "Valdir sold the answers to the examiner." },
    "exam-caught": { line: "You got every question right. In the forklift driver's exam. Would you care to explain?", choices: {
      licence: { title: "Ask for the licence", line: "He didn't get into college, but he's qualified to lift one." },
      sorry: { title: "Sit it again", line: "He got an honest 4 out of 10. She has had it framed." },
      charm: { title: "Post an apology", line: "He apologised “to anyone who felt offended”, in a plain white T-shirt. It did numbers." },
    }, lapse: "She gave him nought, and asked for help with some pallets." },
    "exam-gate": { line: "This gate shuts in ten seconds and you're a hundred metres off. The press are in position.", choices: {
      sprint: { title: "Sprint", line: "Nine point eight. He slid under the gate, and the national record. He'd forgotten his pen." },
      meme: { title: "Weep on the railings", line: "He was a meme by lunchtime. It pays better than the degree." },
    }, lapse: "The gate shut. Dr Jacira made it: she set off in March." },
    "exam-result": { line: "The results are out! You have two offers: Nuclear Physics and Philosophy. You were the only applicant for both.", choices: {
      physics: { title: "Nuclear Physics", line: "At the freshers' party they shaved his fur. In the first lab, the rest fell out." },
      thought: { title: "Philosophy", line: "Lectures are in the bar opposite. Whether the college exists is question one." },
    }, lapse: "He missed enrolment. The place went to a fern." },
    crush: { line: "That's three days you've walked down my street as if it's on your way. It's a dead end. Something to say?", choices: {
      poem: { title: "Recite a poem", line: "He rhymed Jussara with “mascara”, “Sahara” and “capybara”. She kept it. For evidence, she said." },
      bike: { title: "Ask about the bike", line: "He panicked and asked about the carburettor. He now knows a great deal about carburettors." },
    }, lapse: "He hid behind a lamp post. His ears didn't." },
    "crush-ride": { line: "Hop on. I'm going to watch the sunset from the flyover. There's one helmet, and it doesn't do ears.", choices: {
      ride: { title: "Hop on", line: "His ears arrived two minutes after he did. Best day of his life, and he ate nine flies." },
      bus: { title: "Take the bus", line: "He got there after dark. She'd taken a photo of it for him." },
    }, lapse: "She revved twice and left. He listened through all five gears." },
    "crush-advice": { line: "I know that face. It's love or it's worms. I've been married four times, so ask away.", choices: {
      listen: { title: "Hear him out", line: "“Be yourself.” He took a closer look. “Be someone.”" },
      gym: { title: "Forget her at the gym", line: "He only did legs. He was mostly legs already." },
      worms: { title: "Get tested", line: "It was worms. What a relief. He still thinks of her, but he itches less." },
    }, lapse: "Seu Tonhão told the door about all four marriages." },
    "crush-father": { line: "Jussara is my goddaughter. I want to know your intentions, your income and why your nose is doing that.", choices: {
      promise: { title: "Promise the earth", line: "He promised a house, a car and a metro line. The sergeant doesn't believe him, but would vote for him." },
      truth: { title: "Tell the truth", line: "“Twelve reais a day, and I'm dead by the 30th.” He's the best prospect she's brought home." },
    }, lapse: "The sergeant left a ticket for loitering with intent to be smitten." },
    wall: { line: "Somebody has sprayed “THE SISTEM IS A CARROT” on the school wall. You have an orange paw.", choices: {
      art: { title: "Call it art", line: "He explained that the spelling is a comment. The sergeant was afraid of not getting it." },
      fix: { title: "Fix the spelling", line: "He went back at night to put the Y in, and was caught admiring it." },
    }, lapse: "The sergeant has arrested the wall, for now." },
    "wall-gallery": { line: "A collector wants your wall! I've already removed it. The school roof is staying up out of habit.", choices: {
      sell: { title: "Sell the wall", line: "It went for two million. After Valdir's commission, that's thirty reais." },
      carry: { title: "Carry it back", line: "Brick by brick, in the wrong order. It now says “THE CARROT IS A SISTEM”, which is deeper." },
    }, lapse: "Valdir sold the wall and the hole, separately." },
    "wall-service": { line: "Your sentence… is community service. You'll help me… cross… the road. Bring… sandwiches.", choices: {
      walk: { title: "Go at her pace", line: "Nine hours. He watched a weed sprout, flower and die. He came back changed." },
      rocket: { title: "Fit her with wheels", line: "She crossed the road, the town and the state line. Her postcard says “Faster…”." },
    }, lapse: "She went by herself. She's on the second stripe." },
    "wall-roof": { line: "Since the business with the wall, my classroom has a view of the street. They've never paid so much attention. To the street.", choices: {
      concert: { title: "Hold a benefit concert", line: "He raised double: half to start, and half to stop." },
      window: { title: "Open a drive-through", line: "He sells school dinners through the gap. The class has never been so good at change." },
    }, lapse: "The council has unveiled the hole as “open-plan learning”." },
    viral: { line: "I accidentally filmed you slipping on your own droppings. Then I accidentally edited it and added music. Shall I post it?", choices: {
      post: { title: "Post it", line: "Three million views. In Japan he is known as Mr Tragedy." },
      delete: { title: "Pay her to delete it", line: "She deleted it in front of a witness. From that phone." },
    }, lapse: "She accidentally posted it." },
    "viral-brand": { line: "A flooring company wants you! Just fall again, exactly the same, forty times, smiling.", choices: {
      fall: { title: "Fall professionally", line: "By take ten he was rolling and clutching his shin. A football scout took his name." },
      remix: { title: "Release the dance", line: "“Do the Dropping” is the song of the summer. Fracture clinics are full." },
    }, lapse: "They hired a stunt double, who is now more famous." },
    "viral-leak": { line: "I used a video to explain friction, and the class says it's you. Dona Neide sells it on DVD.", choices: {
      explain: { title: "Work out the physics", line: "He proved that two more droppings would have put him in orbit." },
      fake: { title: "Call it a fake", line: "“The video is fake, it's out of context, and the droppings were left by the last government.”" },
    }, lapse: "It came up in the exam. He went down in it." },
    "viral-over": { line: "They've forgotten you. It's a video of me now. I don't do anything in it. It's nine hours long.", choices: {
      peace: { title: "Watch it all", line: "In hour seven Cleiton moves an ear. He wept." },
      react: { title: "Film his reaction", line: "Nine hours of reacting to nothing. He lost his voice in the second." },
    }, lapse: "Cleiton's video has won at Cannes." },
    job: { line: "I need a lad. There's deliveries or there's the kitchen. In both, we don't ask what the meat is.", choices: {
      deliver: { title: "Do deliveries", line: "He's been given a bicycle with no brakes. “Brakes only slow you down,” says the boss." },
      kitchen: { title: "Work in the kitchen", line: "The oil in the fryer dates from opening night. He swears that it looked at him." },
    }, lapse: "Nobody answered. For the kitchen, that was just the attitude." },
    "job-address": { line: "I ordered this six days ago and you've brought it now, green. It's perfect. How can I thank you?", choices: {
      tip: { title: "Ask for a tip", line: "Fifteen reais and five stars: “Dead on arrival.”" },
      queue: { title: "Ask for a favour", line: "He moved {name} to the bottom of a list. He didn't say which." },
    }, lapse: "He left it to mature a little longer." },
    "job-oil": { line: "Health inspection. I sent a sample of that oil to the lab, and it came back by itself. Anything to declare?", choices: {
      species: { title: "Register the species", line: "The oil is now protected by law, and may never be changed." },
      snack: { title: "Offer him a fritter", line: "The sergeant took a bite, saw his whole childhood go by, and gave five stars." },
    }, lapse: "The oil signed for the notice." },
    "job-rights": { line: "I hear you've been working with no contract, no breaks and no brakes. You do know you have rights? We did them in class.", choices: {
      sue: { title: "Claim the lot", line: "He read the whole Labour Code, and enjoyed it. It's the first recorded case." },
      team: { title: "Settle for the pub team", line: "They settled out of court: the number 10 shirt, and a pasty a goal." },
    }, lapse: "She left a leaflet. He uses it as a brake." },
  },
};
