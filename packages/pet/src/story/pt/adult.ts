import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const adult: ChainWords = {
  chains: {
    pyramid: "A pirâmide",
    manager: "O síndico",
    cousin: "O primo do Tonhão",
    race: "A revanche",
    sofa: "O hóspede",
    lottery: "O bolão",
    wedding: "O casamento",
    tax: "O imposto de renda",
  },
  cards: {
    pyramid: { line: "Não é pirâmide! É um triângulo de oportunidades. Você compra dez cenouras virtuais e chama dois amigos.", choices: {
      join: { title: "Entrar no negócio", line: "Agora ele é Consultor Rabanete. Acorda às cinco e chama os parentes de “campeão”." },
      refuse: { title: "Ficar de fora", line: "O tio saiu dizendo que ele tem mentalidade de presa." },
    }, lapse: "O tio recrutou o capacho e a campainha." },
    "pyramid-diamond": { line: "Parabéns, você é o novo presidente! Toma a chave do cofre. Vou ali no aeroporto comprar cigarro.", choices: {
      keep: { title: "Ficar com o cofre", line: "Tinha dinheiro de verdade, do bairro inteiro. Ele agora atravessa a rua de óculos escuros." },
      refund: { title: "Devolver tudo", line: "Devolveu de porta em porta. Metade reinvestiu na hora, num losango." },
    }, lapse: "Quando ele abriu a porta, só tinha a chave. O cofre pegou o voo." },
    "pyramid-top": { line: "Roubo pequeno dá cadeia. O seu ficou tão grande que virou banco. Quer a licença ou quer se entregar?", choices: {
      bank: { title: "Virar banqueiro", line: "Tem tudo o que o dinheiro compra. O Cleiton não está à venda: ele perguntou." },
      confess: { title: "Se entregar", line: "Ninguém na delegacia sabia o procedimento. Nunca tinha acontecido." },
    }, lapse: "O governo socorreu o banco e ficou com ele." },
    "pyramid-neighbours": { line: "Pus minha aposentadoria na cenoura virtual e o aplicativo agora é um jogo de tigrinho. Isso é normal?", choices: {
      lend: { title: "Emprestar um dinheiro", line: "Ela jurou segredo sobre a bondade dele. À noite tinha fila." },
      told: { title: "“Eu avisei”", line: "Não tinha avisado, mas foi delicioso." },
      hack: { title: "Rastrear o dinheiro", line: "A senha do tio era “senha”. Recuperou tudo e foi promovido sem querer." },
    }, lapse: "Ela ganhou três rodadas grátis." },
    manager: { line: "O síndico fugiu com o fundo de reserva e o elevador. Ou você assume, ou assumo eu.", choices: {
      run: { title: "Virar síndico", line: "Eleito por unanimidade: foi o único que não conseguiu sair da sala." },
      her: { title: "Deixar pra ela", line: "Ela já tinha o uniforme." },
    }, lapse: "Ela tomou posse às três da manhã, com apoio do zelador." },
    "manager-leak": { line: "Tem um vazamento na garagem. Já dá na cintura. Não conserta, por favor. Eu trouxe a família.", choices: {
      fix: { title: "Chamar o encanador", line: "Quarenta capivaras o olharam sem mágoa nenhuma. Foi insuportável." },
      pool: { title: "Declarar piscina", line: "O prédio agora tem área de lazer. Valorizou 30%, tirando os carros." },
    }, lapse: "Já tem um jacaré na vaga 12." },
    "manager-rules": { line: "Novo regulamento: é proibido pular, roer, e ter orelha acima do muro. Não é nada pessoal.", choices: {
      obey: { title: "Obedecer", line: "Aprendeu a andar. É horrível. Não sabe como vocês aguentam." },
      revolt: { title: "Liderar a revolta", line: "O prédio inteiro pulou às dez da noite. Agora tem um andar a menos." },
      clause: { title: "Ler a convenção", line: "Artigo 9: é proibida a criação de galinhas. Ficaram se olhando. O regulamento sumiu." },
    }, lapse: "Multa por orelha. Duas." },
    "manager-meeting": { line: "Assembleia, sexta hora. Ainda no item um: a cor do capacho. Já teve dois desmaios e um noivado. Seu voto desempata.", choices: {
      beige: { title: "Bege", line: "Metade do prédio não fala mais com ele. É a melhor metade pra isso." },
      eat: { title: "Comer o capacho", line: "Encerrada a pauta por perda do objeto. Foi aplaudido de pé." },
    }, lapse: "Ficou decidido marcar outra assembleia." },
    cousin: { line: "Meu primo Osvaldo sumiu. Foi visto por último perto da fábrica de sopa. Que cheiro bom é esse na sua casa?", choices: {
      search: { title: "Ajudar a procurar", line: "Colou cartaz no bairro inteiro, segurando o arroto." },
      hide: { title: "Sumir com as provas", line: "Tomou seis latas atrás da porta. “É incenso”, disse." },
    }, lapse: "O Seu Tonhão ficou um tempo cheirando a fechadura." },
    "cousin-found": { line: "Achamos o Osvaldo. Tá vivo. É o DONO da fábrica. Diz que é tudo soja e que a família que se dane.", choices: {
      soya: { title: "“Como assim, soja?”", line: "A vida inteira achando que vivia perigosamente. Era um grão." },
      peace: { title: "Reconciliar os primos", line: "Onze garrafas depois, estavam abraçados falando mal de um terceiro primo." },
    }, lapse: "Os primos se acertaram no tapa, como manda a tradição." },
    "cousin-wake": { line: "Velório do Osvaldo. Sem corpo, a família mandou velar uma lata. O senhor, que era tão próximo, diz umas palavras?", choices: {
      speech: { title: "Fazer o discurso", line: "“Ele tinha um sabor… um saber enorme. Sinto que há um pouco dele em mim.”" },
      confess: { title: "Confessar tudo", line: "No meio da confissão entrou o Osvaldo, bronzeado. Estava em Cabo Frio." },
    }, lapse: "Alguém esquentou o falecido." },
    "cousin-lunch": { line: "O Osvaldo apareceu, a família tá junta, e você é da família. Vem almoçar. Fiz meu ensopado especial. É de… frango.", choices: {
      eat: { title: "Comer sem perguntar", line: "Um frango de orelha comprida. Estão quites." },
      salad: { title: "Propor um pacto", line: "Ninguém come parente de ninguém. O Seu Tonhão deu a churrasqueira, que agora só vê abobrinha." },
    }, lapse: "Ele deixou um pote. Quer o pote de volta." },
    race: { line: "Minha avó… ganhou… do seu avô. Só queria… lembrar. Faço isso… com todos… os pacientes.", choices: {
      race: { title: "Exigir revanche", line: "Cem metros, valendo a honra. Ela já largou: ele pode começar depois de amanhã." },
      therapy: { title: "Tratar na terapia", line: "Descobriu que não precisa vencer ninguém. Foi o melhor paciente do grupo, disparado." },
    }, lapse: "Ela saiu fazendo a volta olímpica. Ainda está no corredor." },
    "race-nap": { line: "Você tá noventa metros na frente. Tem uma sombra ótima aqui. Eu guardei lugar. Só cinco minutinhos.", choices: {
      nap: { title: "Só cinco minutinhos", line: "É genético." },
      run: { title: "Seguir correndo", line: "Resistiu à sombra! E travou a lombar a um palmo da chegada. A prova continua." },
    }, lapse: "Ele cochilou enquanto decidia." },
    "race-line": { line: "Estou… a um palmo… de você. Como médica… mando parar. Como tartaruga… também.", choices: {
      vow: { title: "Cruzar nem que morra", line: "Avança um milímetro por dia, sem largar o osso. Pelas contas, chega junto com o fim." },
      draw: { title: "Propor empate", line: "Cruzaram de mãos dadas. Os dois avôs se reviraram no túmulo, ela mais devagar." },
    }, lapse: "O juiz morreu de velho. Prova anulada." },
    "race-again": { line: "Dois… a zero. Trouxe… o troféu… pra você… polir. Ou… quer… melhor de cinco?", choices: {
      five: { title: "Melhor de cinco", line: "Desta vez tomou oito cafés. Disparou e travou a lombar a um palmo da chegada." },
      polish: { title: "Polir o troféu", line: "Viu o próprio reflexo: a cara do avô, com a mesma marca de travesseiro." },
    }, lapse: "Ela deixou o troféu onde ele tropeça." },
    "race-film": { line: "Vão filmar a fábula! Querem você no papel do seu avô. São duas cenas: uma correndo e noventa minutos dormindo.", choices: {
      act: { title: "Aceitar o papel", line: "Ganhou um prêmio. Não sabia que já estavam gravando." },
      rewrite: { title: "Mudar o final", line: "Na versão dele a tartaruga cai no antidoping. Exibida só em festivais." },
    }, lapse: "O papel ficou com um ator de orelha postiça. A classe protestou." },
    sofa: { line: "Canalizaram meu rio. Posso ficar aqui uns dias? Trouxe minhas coisas. É esta pedra.", choices: {
      stay: { title: "Pode ficar", line: "Ele se instalou no meio da sala. Já tem correspondência." },
      fight: { title: "Brigar pelo rio", line: "Fez um abaixo-assinado. O Cleiton sentou em cima, e conta como assinatura." },
    }, lapse: "O Cleiton foi morar numa rotatória. O trânsito nunca fluiu tão calmo." },
    "sofa-family": { line: "Vieram uns primos. Só trinta. E o passarinho casou. Você tá sentado na minha tia.", choices: {
      spa: { title: "Cobrar pra visitar", line: "Abriu um retiro antiestresse. Executivos pagam pra ser ignorados por capivaras." },
      join: { title: "Virar um deles", line: "Passou a tarde com uma laranja na cabeça. Não lembra por que tinha problemas." },
    }, lapse: "Comeram a samambaia, o tapete e a lista de regras." },
    "sofa-hearing": { line: "Tem um coelho acorrentado a um bueiro exigindo um rio. É o senhor. Vai sair por bem?", choices: {
      stay: { title: "Resistir", line: "Choveu vinte minutos e o rio voltou sozinho, por cima da avenida." },
      dig: { title: "Cavar por baixo", line: "Lembrou que é coelho. Em uma noite fez o que a prefeitura adia desde 1974." },
    }, lapse: "O sargento multou o bueiro." },
    "sofa-river": { line: "O rio voltou. Vou pra casa. Queria dizer uma coisa: você é meu melhor amigo. Pronto. Cansei.", choices: {
      hug: { title: "Abraçar", line: "Abraçou até onde o braço alcança, que é um terço do Cleiton." },
      rock: { title: "Pedir uma lembrança", line: "O Cleiton deu um sofá que vinha descendo o rio. Quase seco." },
    }, lapse: "Ele deixou a pedra. Era tudo o que tinha." },
    lottery: { line: "Bolão da Mega! Dez reais a cota. Tá todo mundo dentro. Imagina a gente ganhar e você ficar aqui, sozinho, pobre.", choices: {
      in: { title: "Entrar no bolão", line: "Ficou encarregado de guardar o bilhete. Guardou perto da salada." },
      out: { title: "Explicar a estatística", line: "É mais fácil cair um raio nele, explicou. O bar torceu pelas duas coisas." },
    }, lapse: "A cota dele ficou com o cachorro." },
    "lottery-ticket": { line: "GANHAMOS! Já xinguei meu patrão e dois filhos! Cadê o bilhete? Por que você tá mastigando?", choices: {
      wait: { title: "Esperar a natureza", line: "O bairro inteiro fez vigília em volta dele, com peneira." },
      surgery: { title: "Chamar a doutora", line: "Ela marcou a cirurgia de urgência. O bilhete saiu antes dela abrir a maleta." },
    }, lapse: "Montaram guarda na porta do banheiro." },
    "lottery-share": { line: "Remontamos o bilhete. É a quadra, não a sena. Dividido por todos, dá um pouco menos do que já gastaram.", choices: {
      take: { title: "Pegar a parte dele", line: "Trinta reais. É o maior retorno que já saiu dele." },
      round: { title: "Pagar uma rodada", line: "Brindaram à pobreza, que pelo menos é em grupo." },
    }, lapse: "A parte dele ficou retida. Ninguém quis tocar." },
    "lottery-won": { line: "Ganhamos. Todo mundo, menos você. Comprei uma ilha, mas sinto falta de alguém me devendo. Cuida do bar?", choices: {
      mind: { title: "Cuidar do bar", line: "É o único funcionário e o único cliente. Já se expulsou duas vezes." },
      sulk: { title: "Refazer as contas", line: "As contas estavam certas. É o que ele quer na lápide." },
    }, lapse: "Mandaram um postal. A cobrar." },
    "lottery-broke": { line: "Voltou todo mundo, liso. Alguém vendeu a mesma ilha pros quarenta. Enfim, sobrou isto. Quer?", choices: {
      hat: { title: "Aceitar o brinde", line: "É tudo o que restou de oitenta milhões. A banana é de verdade." },
      welcome: { title: "Receber os vizinhos", line: "Não disse “eu avisei”. Mandou fazer uma faixa." },
    }, lapse: "O tio vendeu a ilha mais uma vez, pro carteiro." },
    wedding: { line: "Seguinte. Me sobraram quatro vidas e pensei em gastar uma com você. Não me faz repetir.", choices: {
      yes: { title: "Dizer sim", line: "A aliança é uma porca de roda 12. Serviu." },
      time: { title: "Pedir um tempo", line: "Disse que é muito novo pra isso. Já viveu mais da metade." },
    }, lapse: "Ela esperou com o motor ligado até acabar a gasolina." },
    "wedding-party": { line: "Do lado da noiva vêm seis. Do seu lado confirmaram 4.312 primos. O bolo dá pra vinte.", choices: {
      all: { title: "Chamar todos", line: "Quando acabou a cerimônia, já eram 4.500." },
      elope: { title: "Fugir de moto", line: "Casaram num posto. O frentista perguntou se podia completar, e eles disseram sim." },
    }, lapse: "A Dona Neide organizou tudo. Eles souberam pelas fotos." },
    "wedding-leaving": { line: "Vou de moto até o Chile. Passei pra não me despedir. Tem alguma coisa pra não me dizer?", choices: {
      chase: { title: "Correr atrás da moto", line: "Alcançou no pedágio. Ela estava indo a vinte por hora desde a esquina." },
      wave: { title: "Deixar ir", line: "Ele acenou até ela sumir. Depois acenou mais um pouco, pra um caminhão." },
    }, lapse: "Ela foi. Deixou uma mancha de óleo em forma de coração, ou de fígado." },
    "wedding-sidecar": { line: "Soldei um sidecar, com furo pras orelhas. Sei que você tem data. Quando chegar, quer estar na estrada ou em casa?", choices: {
      road: { title: "Na estrada", line: "Combinado. Ela vai deixar o tanque cheio." },
      home: { title: "Em casa, com os seus", line: "Ela encheu o sidecar de terra e plantou cenoura. Diz que foi alergia, o olho." },
    }, lapse: "Ela deixou a chave debaixo do capacho, pro caso." },
    tax: { line: "O Leão mandou lembranças. Não é modo de dizer: é um leão. O prazo da declaração acaba hoje.", choices: {
      honest: { title: "Declarar tudo", line: "Bens: um tapete. Dívidas: sim. O Leão leu e mandou um abraço." },
      flies: { title: "Declarar as moscas", line: "Sete dependentes, todas em idade escolar." },
    }, lapse: "Ele deixou pra última hora, e ela passou." },
    "tax-audit": { line: "Faço bico de auditora, que professora não vive. O senhor caiu na malha fina. Quero ver recibos e dependentes.", choices: {
      parade: { title: "Apresentar as moscas", line: "De uniforme e lancheira. Uma chamou ele de pai. Processo arquivado." },
      pay: { title: "Pagar a multa", line: "Parcelou em sessenta meses. Saiu rindo, e ela só entendeu depois." },
      drunk: { title: "Bafejar na auditora", line: "Ela o reclassificou como destilaria. Tem incentivo fiscal." },
    }, lapse: "Penhoraram duas moscas." },
    "tax-refund": { line: "Saiu sua restituição. Como costuma sair depois do óbito, mandaram por mim. Fiquei até sem graça.", choices: {
      cash: { title: "Pegar o dinheiro", line: "Assinou no campo “espólio”." },
      frame: { title: "Emoldurar o cheque", line: "É o único coelho a receber em vida. Vem gente de longe ver." },
    }, lapse: "Ele disse que guarda. Não é incômodo, já ia voltar mesmo." },
  },
};
