import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const child: ChainWords = {
  chains: {
    window: "A vidraça",
    dog: "O caramelo",
    june: "A festa junina",
    easter: "O bico de Páscoa",
    tooth: "O dente",
    stickers: "A figurinha",
  },
  cards: {
    window: { line: "Esta bola entrou pela minha janela, que estava fechada. Tem marca de dente. De dois dentes.", choices: {
      own: { title: "Assumir o chute", line: "“Fui eu. De trivela.” Pagou o vidro, mas fez questão de constar que foi no ângulo." },
      blame: { title: "Culpar o Cleiton", line: "O Cleiton foi levado pra depor. Precisou de guincho." },
      physics: { title: "Provar que foi o vidro", line: "Demonstrou que, do ponto de vista da bola, foi a janela que veio. Ela pediu desculpas à bola." },
    }, lapse: "Ela furou a bola e acusou o primeiro que estava parado." },
    "window-scout": { line: "Vi o estrago na vidraça. Que talento! Tenho um contato no Real Madrid. O de Osasco.", choices: {
      trial: { title: "Pagar a peneira", line: "Correu noventa minutos sem tocar na bola. O técnico viu ali um lateral." },
      glazier: { title: "Ser sócio do vidraceiro", line: "Ele chuta, o vidraceiro passa logo atrás. O bairro nunca foi tão bem atendido." },
    }, lapse: "O tio vendeu o passe dele assim mesmo." },
    "window-trial": { line: "A capivara está há dois dias sem abrir a boca. É o criminoso mais frio que já vi. Vai depor?", choices: {
      confess: { title: "Contar tudo", line: "O Cleiton nem sabia que estava preso. Disse que gostou do banco." },
      podcast: { title: "Lançar um podcast", line: "“A Capivara da Casa ao Lado”, em oito episódios. O apresentador é o assassino." },
    }, lapse: "O sargento acabou confessando ele mesmo, pra quebrar o silêncio." },
    "window-free": { line: "Saí. Virei chefe lá dentro. Não sei como. Fiz isto pra você na oficina. Sei que foi você.", choices: {
      sorry: { title: "Pedir perdão", line: "Pediu perdão em forma de samba. O Cleiton já tinha perdoado, e quase voltou atrás." },
      take: { title: "Aceitar calado", line: "É uma rede, feita à mão. Ele dorme muito bem nela, e isso é o pior." },
    }, lapse: "O Cleiton deixou um abraço no capacho." },
    "window-mascot": { line: "Final do interclasse e faltou um. Você pode ser o goleiro ou o mascote. O mascote é um coelho.", choices: {
      keeper: { title: "Ir pro gol", line: "Defendeu tudo com a cara. Foi eleito o melhor em campo, e vão contar pra ele quando acordar." },
      mascot: { title: "Ser o mascote", line: "Obrigaram a usar a fantasia de coelho por cima. Disseram que ficou mais realista." },
    }, lapse: "Puseram um cone no gol. O cone foi pro Flamengo." },
    dog: { line: "Esse caramelo tá seguindo minha moto há três bairros. Eu sou gata, pega mal. Fica com ele?", choices: {
      keep: { title: "Ficar com o cachorro", line: "Agora {name} tem um bicho de estimação. O cachorro acha a mesma coisa." },
      posters: { title: "Colar cartazes", line: "“Procura-se dono de cachorro caramelo.” Apareceram quatrocentos, todos com razão." },
    }, lapse: "O cachorro entrou num ônibus. Ele sabia qual." },
    "dog-owner": { line: "Esse aí é o Gerente! Mora debaixo da minha sinuca. Desde que sumiu, ninguém sabe fechar o caixa.", choices: {
      share: { title: "Guarda compartilhada", line: "Fins de semana alternados. O cachorro tem mais seis famílias nesse esquema." },
      ransom: { title: "Cobrar o resgate", line: "Vinte reais. O cachorro não olhou pra trás, e {name} ficou olhando pra ver se olhava." },
    }, lapse: "O cachorro voltou sozinho pro expediente." },
    "dog-famous": { line: "Sabe o cachorro que você dispensou? Tá na nota de duzentos! Vai dar entrevista e citou seu nome.", choices: {
      fame: { title: "Dizer que o descobriu", line: "Deu entrevista como “amigo de infância”. Conviveram por onze minutos." },
      song: { title: "Compor uma sofrência", line: "“Você Abanou pra Outro” já toca em duas rodoviárias." },
    }, lapse: "Na entrevista, ele só latiu. Mas deu pra entender." },
    "dog-hero": { line: "Este cidadão achou sua carteira, prendeu o ladrão e fez um parto no caminho. Quer dizer algo a ele?", choices: {
      good: { title: "“Quem é o bom garoto?”", line: "Era ele. Ele não sabia. Foi uma emoção muito grande." },
      count: { title: "Conferir o dinheiro", line: "Tinha doze reais a mais. O cachorro tinha aplicado." },
    }, lapse: "O cachorro deixou a carteira na porta, enterrada." },
    june: { line: "Festa junina amanhã. Sobraram dois papéis: noivo da quadrilha ou responsável pela fogueira. Me ajuda.", choices: {
      groom: { title: "Ser o noivo", line: "Pintaram um dente dele de preto. Era metade do que ele tinha." },
      fire: { title: "Cuidar da fogueira", line: "Ele tem umas ideias pra melhorar o rendimento." },
    }, lapse: "Deram os dois papéis pro Cleiton." },
    "june-bride": { line: "Sou a noiva. Não escolhi isso. Se pisar no meu pé, eu viro viúva antes do “olha a cobra”.", choices: {
      dance: { title: "Dançar com tudo", line: "Com aquele pé, pisou nela, no padre e em parte da plateia. Ela riu. Depois bateu." },
      flee: { title: "Fugir com a pamonha", line: "Largou a noiva no altar. Ela alcançou, de bicicleta, e pediu metade." },
    }, lapse: "Ela casou com um saco de milho. Dizem que são felizes." },
    "june-fire": { line: "A fogueira apareceu numa foto de satélite. A Argentina ligou perguntando. Quem é o responsável?", choices: {
      proud: { title: "Mostrar os cálculos", line: "O milho da cidade inteira virou pipoca, ainda no pé." },
      report: { title: "Abrir uma sindicância", line: "Presidiu a comissão e concluiu que a culpa foi da madeira." },
      jump: { title: "Pular a fogueira", line: "Pulou! Chegou do outro lado ao ponto pra mal." },
    }, lapse: "Choveu. O sargento multou a chuva por obstrução." },
    "june-prize": { line: "Sobrou prenda da pescaria, campeão. Caixa grande ou envelope? Aqui ninguém perde. Só você.", choices: {
      box: { title: "A caixa grande", line: "Dentro da caixa tinha outra caixa. Na sétima, um boné. Ele filmou tudo." },
      envelope: { title: "O envelope", line: "Oito reais! Eram dele: o tio tirou do bolso na chegada. Mas ele não sabia que tinha." },
    }, lapse: "O tio levou as prendas, a barraca e a água da pescaria." },
    easter: { line: "Tenho uma vaga com a sua cara. Literalmente. Shopping, Páscoa, oito horas com criança no colo. Topa?", choices: {
      work: { title: "Ser o coelho do shopping", line: "Puxaram a orelha pra ver se era de verdade. Duzentas vezes. Concluíram que não." },
      strike: { title: "Fundar um sindicato", line: "“Coelho nem bota ovo!” virou grito de guerra." },
    }, lapse: "O tio pôs orelhas no Cleiton. As vendas dobraram." },
    "easter-stock": { line: "Acabou o chocolate e tem fila. Mas reparei que você produz umas bolinhas marrons… É só embrulhar.", choices: {
      wrap: { title: "Embrulhar e entregar", line: "Linha artesanal, orgânica, de produtor local. Nada disso é mentira." },
      refuse: { title: "Ter princípios", line: "Recusou: a produção não tem selo de inspeção." },
    }, lapse: "O tio vendeu os embrulhos vazios como linha light." },
    "easter-union": { line: "Trinta anos botando ovo, e quem leva a fama? O coelho! As galinhas querem saber de que lado você tá.", choices: {
      hens: { title: "Do lado das galinhas", line: "Discursou em cima do poleiro. Ano que vem tem Galinha da Páscoa, e ele leva dez por cento." },
      lay: { title: "Tentar botar um ovo", line: "Três horas de esforço. Saiu o de sempre, mas ele anotou tudo." },
    }, lapse: "Amanheceu a porta cheia de ovo. Do jeito ruim." },
    "easter-review": { line: "Ganhei de um aluno uns bombons da sua Páscoa. Terrosos, com notas de cenoura. Qual é o segredo?", choices: {
      tell: { title: "Contar o segredo", line: "Ela girou a cabeça 270 graus, devagar, e abriu o diário de classe." },
      smile: { title: "“Receita de família”", line: "Ela encomendou duas caixas. Ele vai ter que jantar bem." },
    }, lapse: "Ela deu o resto pro diretor." },
    tooth: { line: "Esse dente… está mole. Você só tem… dois. Eu arranco… ou… esperamos?", choices: {
      bike: { title: "Amarrar numa moto", line: "O dente ficou firme. Ele é que foi até a rodoviária. Adorou. O dente caiu na volta." },
      wait: { title: "Aguardar o prazo", line: "O dente saiu sozinho, no horário comercial." },
    }, lapse: "Caiu na sopa. Ele repetiu o dente." },
    "tooth-fairy": { line: "A fada do dente terceirizou. Eu recolho o cliente inteiro, mas aceito em parcelas. Quanto quer?", choices: {
      sell: { title: "Vender o dente", line: "Quinze reais. Ele carimbou o recibo: “1 de 214”." },
      cola: { title: "Deixar no refrigerante", line: "O dente sumiu em dois dias. Ele anotou o resultado e bebeu o experimento." },
    }, lapse: "Ele deixou uma moeda debaixo do travesseiro e mediu a cama." },
    "tooth-whistle": { line: "Quem está apitando? O trânsito parou três vezes e anularam um gol. É o senhor, falando com essa janelinha?", choices: {
      referee: { title: "Virar juiz", line: "Apitou a final. Cada vez que dizia “sim, senhor” era pênalti." },
      flute: { title: "Tocar chorinho", line: "Tirou “Brasileirinho” só falando “salsicha”." },
    }, lapse: "Todos os cachorros do bairro estão na porta, esperando instruções." },
    "tooth-new": { line: "Cheguei… pra arrancar… aquele dente. Ah. Nasceu… outro. Torto. Quer… aparelho?", choices: {
      braces: { title: "Pôr aparelho", line: "Sorriso de artista. E pega a Rádio Globo." },
      opener: { title: "Deixar torto", line: "O ângulo é perfeito pra abrir garrafa. Nunca mais vai faltar convite." },
    }, lapse: "Ela vai voltar com o orçamento. Na próxima geração." },
    stickers: { line: "Achei isto grudado em mim. É a 404, a dourada. Dizem que só existe uma. Quer? Pra mim tanto faz.", choices: {
      album: { title: "Completar o álbum", line: "Colou. Torta. Mas colou." },
      market: { title: "Alugar a figurinha", line: "Um real pra ver, dois pra segurar." },
      flip: { title: "Apostar no bafo", line: "Bateu com o pé. Virou a figurinha, o monte todo e um aluno do primeiro ano." },
    }, lapse: "O passarinho do Cleiton levou pro ninho e vendeu." },
    "stickers-empty": { line: "Você completou o álbum e faz dois dias que olha pra parede. Eu sei como é. Eu terminei o doutorado.", choices: {
      think: { title: "Encarar o vazio", line: "Concluiu que a felicidade era a figurinha que faltava. Pediu um leite, duplo." },
      moss: { title: "Colecionar outra coisa", line: "Agora coleciona mofo. Já tem três que a ciência não conhece e um que o conhece." },
    }, lapse: "A parede também não tinha resposta." },
    "stickers-bubble": { line: "A 404 vale mais que um apartamento! O bairro inteiro hipotecou a lancheira. E eu imprimi mais nove mil.", choices: {
      sell: { title: "Vender e correr", line: "Vendeu na alta e dobrou a esquina na mesma velocidade." },
      warn: { title: "Avisar todo mundo", line: "Avisou com um jingle. Ninguém acreditou, mas todo mundo sabe a letra." },
    }, lapse: "A bolha estourou no recreio." },
    "stickers-crash": { line: "Aceitei figurinha de fiado. Agora tenho nove mil e nenhum troco. Tem alguma ideia, menino?", choices: {
      paper: { title: "Forrar o banheiro", line: "O banheiro dourado virou ponto turístico. Tem fila até de quem não precisa." },
      coasters: { title: "Trocar por torrada", line: "Viraram porta-copo. Ele foi pago em torrada, a única moeda estável." },
    }, lapse: "O Seu Tonhão usou pra calçar as mesas. Ainda balançam." },
  },
};
