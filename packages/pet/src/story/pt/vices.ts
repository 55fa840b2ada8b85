import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const vices: ChainWords = {
  chains: {
    night: "Ontem à noite",
    gang: "A quadrilha",
    shark: "O agiota",
    will: "O testamento",
  },
  cards: {
    night: { line: "BOM DIA! Falei alto? O senhor lembra de ontem? Não? Então não sabe onde está a estátua do fundador.", choices: {
      trace: { title: "Refazer os passos", line: "Em cada esquina alguém gritou “ó ele aí!”. Achou um cone, um bode e nenhuma resposta." },
      more: { title: "Beber pra lembrar", line: "Lembrou de tudo. Bebeu mais uma, pra esquecer." },
    }, lapse: "Ele se fingiu de morto. Não precisou de muito." },
    "night-statue": { line: "A estátua tá na sua cama, de pijama. E você passou a noite no pedestal. Teve excursão. Quer ver as fotos?", choices: {
      swap: { title: "Destrocar", line: "Devolveu o fundador. A cidade achou que ele piorou." },
      job: { title: "Ficar com a vaga", line: "Faz meio período de estátua. O salário é bom, o problema são os pombos." },
    }, lapse: "O fundador segue na cama. É bom ouvinte." },
    "night-promise": { line: "Sócio! Ontem você comprou metade do bar, me chamou de pai e prometeu um rim pro Cleiton. Vim cobrar um dos três.", choices: {
      bar: { title: "A metade do bar", line: "A metade dele é a que tem rodinha." },
      dad: { title: "O “pai”", line: "O Seu Tonhão nunca teve filho. Beberam a isso até esquecer de novo." },
    }, lapse: "O Cleiton disse que não tem pressa do rim." },
    gang: { line: "Soube que você não presta. Meus parabéns. Tenho um serviço: a horta comunitária, meia-noite. Preciso de quem cave.", choices: {
      dig: { title: "Cavar o túnel", line: "Quarenta metros de túnel. A horta não tem cerca." },
      rat: { title: "Dedurar o tio", line: "Ligou pro disque-denúncia. Quem atendeu foi o tio, que faz bico lá." },
    }, lapse: "O tio roubou a horta sozinho e foi multado por colher fora de época." },
    "gang-heist": { line: "Vocês têm talento. O próximo é grande: o caminhão de cenoura, na serra. Eu piloto. Você pula.", choices: {
      jump: { title: "Pular no caminhão", line: "Pulou. Era de beterraba. Chegou em casa tão vermelho que o Seu Urubaldo trouxe a fita métrica." },
      quit: { title: "Largar o crime", line: "Disse que era o último serviço. Ela avisou que quem fala isso morre, e ele largou antes." },
    }, lapse: "O caminhão tombou sozinho. O bairro chegou primeiro." },
    "gang-witness": { line: "A quadrilha sabe seu nome. Entrou pro programa de proteção: escolha a nova identidade. A verba deu pra duas.", choices: {
      hare: { title: "Uma lebre", line: "É ele, com sotaque. Enganou todo mundo, inclusive ele." },
      lamp: { title: "Um abajur", line: "Três dias parado num canto. Foi a fase mais estável da vida dele." },
    }, lapse: "A quadrilha esqueceu o nome dele. Doeu mais." },
    shark: { line: "Ouvi seu saldo chorando daqui. Empresto sem consulta. De garantia, só um pé. Dizem que dá sorte.", choices: {
      borrow: { title: "Pegar o empréstimo", line: "Juros de 10%. Ele não perguntou se era ao mês, e não era." },
      fur: { title: "Vender o pelo", line: "Vendeu o das costas, que ele não vê. A Dona Neide apareceu de gola nova." },
    }, lapse: "O tio deixou um panfleto e cobrou o panfleto." },
    "shark-foot": { line: "Venceu. Trouxe até a argolinha do chaveiro. É o dinheiro ou o pé.", choices: {
      pay: { title: "Pagar", line: "Pagou tudo. Pra isso, pegou emprestado no banco, que não aceita pé: quer a alma." },
      foot: { title: "Entregar o pé", line: "Entregou com força, de bico. O tio deu a dívida por quitada quando pousou." },
      luck: { title: "Questionar a sorte", line: "“Tenho dois, e olha a minha vida.” O tio olhou em volta e foi embora, com pena." },
    }, lapse: "O tio levou o dinheiro e a medida do pé." },
    "will-booze": { line: "Você tem o nariz do falecido. E a conta dele. Ele deixou meia garrafa, com seu nome no rótulo.", choices: {
      keep: { title: "Guardar a garrafa", line: "Dorme abraçado com ela. É o mais perto de um colo que a família oferece." },
      pour: { title: "Regar o túmulo", line: "A terra bebeu tudo e pediu uma porção." },
    }, lapse: "A garrafa evaporou. O Seu Tonhão estava com soluço." },
    "will-screens": { line: "O falecido deixou o celular pra você. O último pedido dele foi “apaga o histórico”.", choices: {
      look: { title: "Olhar o histórico", line: "Quatrocentas buscas por “tartaruga perdendo”. E uma por “como ser bom pai”." },
      wipe: { title: "Apagar", line: "Apagou sem ler. O celular ficou duzentos gramas mais leve." },
    }, lapse: "A bateria acabou. Levou os segredos." },
    "will-grease": { line: "Seu antecessor… doou o corpo… à ciência. A ciência… fritou… um ovo nele. Sobrou… a frigideira.", choices: {
      fry: { title: "Usar sem lavar", line: "Três gerações de tempero. Tem gosto de família e de infarto." },
      drum: { title: "Fazer de pandeiro", line: "O som é gorduroso, mas tem suingue." },
    }, lapse: "A frigideira escorregou ladeira abaixo." },
    "will-gossip": { line: "O falecido deixou um caderninho com os podres do bairro inteiro. Não li. A página 12 é mentira.", choices: {
      read: { title: "Ler a página 12", line: "Nem sabe ler ainda, mas todo mundo passou a tratá-lo muito bem." },
      sell: { title: "Entregar a cada um a sua", line: "Entregou as folhas em domicílio. Ninguém conferiu o troco." },
    }, lapse: "Ela guardou o caderno, pra proteger. Já está na segunda edição." },
    "will-roaming": { line: "O velho não parava em casa. Deixou um mapa com um X. Te levo, mas você vai no baú.", choices: {
      go: { title: "Ir até o X", line: "Onze horas de estrada. O X era a casa dele: o velho vivia esquecendo onde morava." },
      dig: { title: "Cavar aqui mesmo", line: "Achou uma bola, três controles remotos e um bilhete: “Vai brincar lá fora”." },
    }, lapse: "O mapa saiu voando. Puxou ao dono." },
    "will-sloth": { line: "O falecido deixou uma carta. Diz “Querido”. Só isso. Ele ia terminar depois. Era meu ídolo.", choices: {
      nap: { title: "Ler amanhã", line: "É o que ele teria querido, se tivesse tido energia pra querer." },
      finish: { title: "Terminar a carta", line: "Completou com “herdeiro, deixo tudo”. Tudo era a carta." },
    }, lapse: "Ninguém abriu. A tradição está viva." },
    "will-grave": { line: "Vim mostrar onde ficou o anterior. Ele falava muito do senhor. Mentira, nem sabia. Quer dizer alguma coisa?", choices: {
      vow: { title: "“Vou ser diferente”", line: "Foi o que o outro disse, neste mesmo lugar. Mas este falou mais alto." },
      eat: { title: "Comer as flores", line: "Lá de baixo veio um orgulho." },
    }, lapse: "O Seu Urubaldo reservou o lote ao lado, sem compromisso." },
  },
};
