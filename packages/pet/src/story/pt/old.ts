import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const old: ChainWords = {
  chains: {
    proof: "A prova de vida",
    grandson: "O neto",
    bingo: "O bingo",
    memoirs: "As memórias",
    list: "A última lista",
  },
  cards: {
    proof: { line: "Consta no sistema que o senhor morreu. Pra continuar recebendo, precisa provar o contrário. Estar aqui não vale.", choices: {
      prove: { title: "Provar que está vivo", line: "Pegou a senha 4.812. Estão chamando a 9." },
      dead: { title: "Continuar morto", line: "Ligaram do banco cobrando. Ele mesmo deu a triste notícia." },
    }, lapse: "O sargento anotou “não contestou”." },
    "proof-queue": { line: "Sou… a perita. Pra atestar… que está vivo… preciso… de um sinal. Qualquer… um.", choices: {
      fart: { title: "Dar um sinal", line: "Soltou um. Ela atestou “vivo, mas em decomposição”. Saiu o atrasado." },
      moan: { title: "Reclamar da fila", line: "Reclamou duas horas sem repetir assunto. “Vivíssimo”, ela escreveu." },
    }, lapse: "Chamaram a senha dele enquanto ele piscava." },
    "proof-papers": { line: "Se no papel o senhor já foi, eu bati minha meta. Cá entre nós: tenho um bigode e uma passagem pra Bahia.", choices: {
      flee: { title: "Guardar o bigode", line: "No dia 30, enterram um saco de batata. Ele já está treinando o sotaque." },
      wake: { title: "Ir ao próprio velório", line: "Falaram tão bem dele que ele foi conferir o nome na coroa." },
    }, lapse: "O bigode ficou pra outro cliente." },
    grandson: { line: "Alô, vô? Sou eu, seu neto! Troquei de número. E de espécie. Me faz um Pix?", choices: {
      pay: { title: "Fazer o Pix", line: "Ele sabe que é o Valdir. Mas ninguém nunca tinha chamado ele de vô." },
      talk: { title: "Puxar assunto", line: "Contou a história da hérnia desde o começo. Quatro horas. O golpista não pode desligar primeiro." },
    }, lapse: "Ele não achou o botão de atender. Achou o de ligar de volta." },
    "grandson-sunday": { line: "Vim… almoçar. Você falou que neto almoça domingo. Trouxe um pavê. Eu PAGUEI por ele. O que tá acontecendo comigo?", choices: {
      joke: { title: "“É pavê ou pacumê?”", line: "Esperou a vida inteira por isso. Pode morrer em paz." },
      slip: { title: "Dar um dinheiro escondido", line: "Enfiou cinco reais na mão dele: “Não conta pra sua mãe”. O Valdir chorou e devolveu o relógio." },
    }, lapse: "Ele deixou o pavê e não levou nada. Está doente." },
    "grandson-mercy": { line: "Para de ligar de volta! Eu não consigo trabalhar! Quanto você quer pra esquecer meu número?", choices: {
      cash: { title: "Cobrar quarenta", line: "É o primeiro golpe da história com saldo pro velho." },
      group: { title: "Pôr no grupo da família", line: "Agora o Valdir recebe 4.312 bons-dias por manhã. Com som." },
    }, lapse: "O Valdir mudou de número e de ramo." },
    bingo: { line: "Tem bingo no porão da igreja. Clandestino. A senha é “artrose”. O prêmio é uma geladeira e o clima é pesado.", choices: {
      play: { title: "Comprar seis cartelas", line: "Marca com feijão. Perdeu duas rodadas porque comeu o jogo." },
      call: { title: "Cantar as pedras", line: "“Dois patinhos na lagoa.” Os patinhos, presentes, se ofenderam." },
    }, lapse: "Ela jogou por ele, com o dinheiro dele." },
    "bingo-raid": { line: "Polícia! Ninguém se mexe! Bom, isso vocês já fazem. O senhor aí: falta só o 44? Eu tenho o 44…", choices: {
      bingo: { title: "Gritar BINGO", line: "Foi algemado abraçado à geladeira. Deixaram levar, porque não soltava." },
      cover: { title: "Cobrir a fuga das velhas", line: "Segurou a polícia por quarenta minutos mostrando exames. Elas chegaram até a porta." },
    }, lapse: "A mãe do sargento estava na mesa dois. Caso encerrado." },
    "bingo-fix": { line: "Jogo… há cento e doze… anos. Sempre grito… bingo… tarde demais. Pode cantar… mais… devagar?", choices: {
      slow: { title: "Uma pedra por hora", line: "Às cinco da manhã, ela disse “bin”. Ninguém foi embora. Às seis, “go”." },
      trade: { title: "Só em troca de receita", line: "Ela contou o segredo da longevidade: não chegar." },
    }, lapse: "Ela ganhou a rodada de 1998." },
    memoirs: { line: "Você viveu quase um mês. Viu quatro segundas-feiras. Isso precisa virar livro. Conta como foi ou como devia ter sido?", choices: {
      true: { title: "Como foi", line: "Capítulo 1: sopa. Capítulo 2: consequências da sopa." },
      lies: { title: "Como devia ter sido", line: "No capítulo 3 ele recusa a presidência. No 4, inventa a cenoura." },
    }, lapse: "A Dona Neide escreveu a não autorizada. Tem três volumes." },
    "memoirs-critic": { line: "Li. Não acontece nada. É o melhor livro que eu já vi. Falta a dedicatória.", choices: {
      you: { title: "“A quem apertava os botões”", line: "“Você errou bastante, mas voltava.” Ele pediu pra você não fazer drama." },
      sponsor: { title: "Vender o espaço", line: "“À Funerária Urubaldo, onde o cliente nunca reclama.”" },
    }, lapse: "Saiu dedicado “a quem interessar possa”." },
    "memoirs-sued": { line: "Página 80: “Jussara desmaiou ao ver meus músculos”. Escolhe: errata ou hospital.", choices: {
      errata: { title: "Publicar errata", line: "“Onde se lê o livro, leia-se: desculpa.”" },
      stand: { title: "Manter cada palavra", line: "A surra saiu no jornal e o livro esgotou. Ela quer metade." },
    }, lapse: "Ela corrigiu todos os exemplares à unha." },
    list: { line: "Visita de cortesia, não se levante. Ainda. Dá tempo de um último desejo. Tenho convênio com dois.", choices: {
      fly: { title: "Voar", line: "Foi pendurado nas garras dele. Lá embaixo, todo mundo tirou o chapéu, por engano." },
      sea: { title: "Ver o mar", line: "Seis horas de excursão, com frango e farofa." },
    }, lapse: "Ele anotou “ficar em casa”. É o mais pedido." },
    "list-view": { line: "Te vi subindo pro céu com o urubu! Já chorei, já avisei todo mundo e já peguei seu tapete. Como assim, voltou?", choices: {
      saint: { title: "Dizer que ressuscitou", line: "Já tem romaria. Os cocôs estão saindo como relíquia." },
      cried: { title: "“A senhora chorou?”", line: "“Foi cebola”, disse ela, e devolveu o tapete lavado." },
    }, lapse: "Ela manteve a missa de sétimo dia, que já estava paga." },
    "list-beach": { line: "Então, o ônibus quebrou e isto é a lagoa do parque. Mas eu pus sal. Posso fazer onda, se você quiser.", choices: {
      waves: { title: "Pedir uma onda", line: "O Cleiton se mexeu. Por ele. Foi uma onda só, e foi o mar inteiro." },
      refund: { title: "Pedir reembolso", line: "Brigou com a empresa por três horas. Não se sentia tão vivo desde terça." },
    }, lapse: "O Cleiton trouxe o mar num pote. Quer o pote de volta." },
  },
};
