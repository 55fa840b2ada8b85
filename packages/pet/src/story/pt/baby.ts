import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const baby: ChainWords = {
  chains: {
    egg: "O ovo",
    godfather: "O padrinho",
    jab: "A vacina",
    dummy: "A chupeta",
    plan: "O plano funerário",
  },
  cards: {
    egg: { line: "Vizinho, olha meu ovo cinco minutinhos? Vou ali ver uma briga e já volto.", choices: {
      sit: { title: "Chocar o ovo", line: "{name} sentou e não levantou mais. Os cinco minutos da Dona Neide têm dois dias." },
      fry: { title: "Fazer omelete", line: "Ele cuidou do ovo em fogo baixo, com cheiro-verde." },
    }, lapse: "Ela largou o ovo no capacho. {name} dormiu em cima sem perceber." },
    "egg-chick": { line: "Meu filho nasceu, olhou pra você e disse “mamãe”. Agora só anda pulando e faz cocô em bolinha.", choices: {
      mother: { title: "Assumir o pinto", line: "{name} é mãe solo. Canta pra ele dormir e quem dorme é o prédio." },
      return: { title: "Devolver, com frete", line: "Entregou o pintinho na porta ao lado e cobrou a taxa. Chorou no troco." },
      teach: { title: "Explicar a biologia", line: "Desenhou a árvore da vida inteira. O pinto ouviu tudo e disse: “Tá, mamãe”." },
    }, lapse: "O pintinho esperou na porta o dia todo. Já aprendeu o que é família." },
    "egg-missing": { line: "Procuro um ovo. Branco, oval, sem antecedentes. O senhor tem gema no bigode.", choices: {
      confess: { title: "Confessar", line: "Era ovo de mercado: a Dona Neide chocava há meses o almoço errado. Mesmo assim, contou pra rua toda." },
      swap: { title: "Entregar uma bolinha", line: "A Dona Neide achou o ovo mais leve e quicando, mas mãe é mãe." },
    }, lapse: "O sargento arquivou o caso e levou a frigideira, pra perícia no domingo." },
    "egg-mothers-day": { line: "É a festa do Dia das Mães. Um pinto do maternal desenhou o senhor. De vestido.", choices: {
      go: { title: "Ir, de vestido", line: "Ganhou um colar de macarrão e chorou mais que todas. Depois jantou o colar." },
      send: { title: "Mandar a Dona Neide", line: "Ele viu tudo pela grade. Mãe é quem cria, disse, pra um copo de leite." },
    }, lapse: "O pinto cantou pra uma cadeira vazia. A cadeira se emocionou." },
    "egg-ball": { line: "Meu caçula nunca saiu da casca, mas foi convocado pra seleção de pingue-pongue! Puxou a quem?", choices: {
      agent: { title: "Virar empresário dele", line: "{name} ficou com 40% do passe. O atleta não reclamou." },
      truth: { title: "Contar a verdade", line: "“Eu sempre soube”, disse ela. “Mas é o único que não me responde.”" },
    }, lapse: "O caçula foi pra China sem se despedir." },
    godfather: { line: "Que bebê lindo! E com o nome limpo! Deixa o tio ser padrinho. É só pôr a patinha aqui, aqui e aqui.", choices: {
      sign: { title: "Carimbar a patinha", line: "Ganhou quinze reais e um padrinho. E três postos de gasolina, mas isso ele não sabe." },
      eat: { title: "Comer o contrato", line: "Comeu até as letras miúdas. Deram azia." },
    }, lapse: "O tio achou uma pegada no corredor e reconheceu firma." },
    "godfather-company": { line: "O senhor é o presidente da Cenourex Importações? Consta que deve quatro milhões. E que usa fralda.", choices: {
      cry: { title: "Abrir o berreiro", line: "Chorou tão bem que saiu no jornal como vítima do sistema tributário." },
      run: { title: "Fugir de velotrol", line: "Perseguição a 3 km/h. O sargento desistiu na ladeira." },
      forms: { title: "Pedir o formulário", line: "Pediu o formulário pra pedir o formulário. A dívida prescreveu na fila." },
    }, lapse: "Penhoraram o chocalho." },
    "godfather-pig": { line: "Soube que o menino tá sem padrinho. Eu não sou de igreja, mas sou de palavra. E trouxe mocotó.", choices: {
      bar: { title: "Batizar no boteco", line: "Batizado na pia dos copos. A água benta fazia espuma." },
      church: { title: "Batizar na igreja", line: "Berrou em dó maior. O padre chamou pro coral e depois pro exorcismo." },
    }, lapse: "O mocotó ficou na porta. De manhã dava pra fatiar." },
    "godfather-gift": { line: "Afilhado! Trouxe seu presente. Se alguém perguntar, é seu faz tempo e eu moro no Paraguai.", choices: {
      keep: { title: "Ficar com o presente", line: "É um ventilador. Ainda tem um pedaço do teto da prefeitura." },
      report: { title: "Chamar o sargento", line: "O tio saiu algemado e orgulhoso: “Dedurou por dinheiro. Puxou ao padrinho”." },
    }, lapse: "O tio levou o presente de volta. E o capacho." },
    "godfather-advice": { line: "Padrinho tem que dar conselho ou dinheiro. O caixa tá fraco e o conselho é pior. Escolhe.", choices: {
      advice: { title: "O conselho", line: "“Nunca confie em quem te engorda de graça.” Ele olhou longe. Perdeu muito parente assim." },
      money: { title: "O dinheiro", line: "Doze reais em moeda, grudadas umas nas outras." },
    }, lapse: "Ele anotou o conselho na conta." },
    jab: { line: "Vim… dar… a vacina… do seu avô. Saí… cedo. Serve… em você?", choices: {
      jab: { title: "Tomar a vacina", line: "A agulha levou quarenta minutos pra entrar. Ele sentiu todos." },
      run: { title: "Sair correndo", line: "Fugiu pro outro lado da sala. Ela chega lá na quinta." },
    }, lapse: "Ela ainda estava levantando a mão pra bater na porta." },
    "jab-glow": { line: "Li… o rótulo. Venceu… em 1987. Notou… algum… efeito? Além… de brilhar… no escuro?", choices: {
      study: { title: "Virar cobaia", line: "Uma cobaia de verdade o processou por exercício ilegal da profissão." },
      rent: { title: "Se alugar de abajur", line: "Trabalhou em dois aniversários e um apagão. As mariposas viraram fãs." },
    }, lapse: "Parou de brilhar sozinho, como tanta criança promissora." },
    "jab-blessing": { line: "Esse menino tá é com quebranto. Olha a orelha caída! Deixa eu benzer, que médico só sabe de doença.", choices: {
      bless: { title: "Deixar benzer", line: "Levou uma surra de samambaia em nome de sete santos. Ficou com a samambaia." },
      doctor: { title: "Ir buscar a doutora", line: "Achou a doutora no meio da sala e a trouxe de skate. Ela pediu pra ir de novo." },
    }, lapse: "Ela benzeu a porta. A porta nunca esteve tão bem." },
    "jab-paper": { line: "Seu caso saiu numa revista científica! Na seção de humor, mas saiu. Vem falar pra turma?", choices: {
      talk: { title: "Dar a palestra", line: "Falou uma hora sem dizer nada e foi aplaudido. Sentiu uma vocação." },
      read: { title: "Ler o artigo", line: "Descobriu que é o “Espécime B”. Não quis saber do A." },
    }, lapse: "A turma assistiu a uma batata. Não notaram diferença." },
    dummy: { line: "Oi. Sou o Cleiton. Sentei na sua chupeta. Não pretendo levantar.", choices: {
      wait: { title: "Sentar do lado", line: "Seis horas em silêncio. Quando viu, tinha um melhor amigo." },
      push: { title: "Empurrar o Cleiton", line: "Empurrou a tarde toda. O Cleiton agradeceu a massagem." },
    }, lapse: "O Cleiton ficou. Ele ia ficar de qualquer jeito." },
    "dummy-friend": { line: "Hoje é meu aniversário. Convidei você e um passarinho. O passarinho mora em mim, então conta pouco.", choices: {
      sing: { title: "Puxar o parabéns", line: "Cantou sozinho, com “é pique” e tudo. O Cleiton piscou. Foi a maior emoção da vida dele." },
      cake: { title: "Ir buscar o bolo", line: "Saiu com um bolo e chegou com a vela." },
      crowd: { title: "Chamar todo mundo", line: "Vieram duzentos. Todos sentaram no Cleiton. Ele disse que foi perfeito." },
    }, lapse: "O Cleiton esperou a vela apagar sozinha." },
    "dummy-record": { line: "Medimos: o senhor deslocou uma capivara em dois centímetros. É recorde estadual. E crime ambiental.", choices: {
      medal: { title: "Querer a medalha", line: "Subiu no pódio e recebeu a multa das mãos do prefeito." },
      deny: { title: "Negar tudo", line: "“A capivara já estava assim quando eu assumi.”" },
    }, lapse: "O Cleiton voltou os dois centímetros. Caso encerrado." },
    "dummy-back": { line: "Levantei. Toma sua chupeta. Tá quentinha.", choices: {
      suck: { title: "Usar assim mesmo", line: "Gosto de infância, rio Tietê e Cleiton." },
      grow: { title: "Dizer que já cresceu", line: "Deu a chupeta pro passarinho. Ficaram os três olhando o nada, mais maduros." },
    }, lapse: "Ele sentou nela de novo." },
    plan: { line: "Meus parabéns pelo nascimento. E meus sentimentos, pra adiantar. Já pensou no futuro? É dia 30.", choices: {
      buy: { title: "Assinar o plano", line: "Assinou o Plano Soneca Eterna. De brinde, um calendário de uma folha só." },
      pee: { title: "Fazer xixi nele", line: "“Todos fazem”, disse o Seu Urubaldo, torcendo a gravata. “Eu espero.”" },
    }, lapse: "Ele deixou um cartão e ficou voando em círculos, sem compromisso." },
    "plan-fitting": { line: "O senhor cresceu. Isso não estava no contrato. Ou paga um caixão maior, ou vai dobrado.", choices: {
      pay: { title: "Pagar o maior", line: "Escolheu o modelo com teto solar, pras orelhas." },
      fold: { title: "Treinar pra ir dobrado", line: "Faz alongamento todo dia. Nunca esteve tão saudável, e o Seu Urubaldo está arrasado." },
    }, lapse: "Ele anotou “dobrado”." },
    "plan-bet": { line: "Tem um bolão no bairro sobre o dia da sua morte. Eu peguei quinta. Quer participar?", choices: {
      bet: { title: "Apostar no dia 30", line: "Agora ele vai viver por pirraça, que é o que mais funciona." },
      sell: { title: "Vender palpite", line: "Tossiu em público pra mexer nas cotações." },
    }, lapse: "Quinta passou. Ele mandou um cartão de “piore logo”." },
    "plan-points": { line: "Acompanho o senhor desde o berço. Aconteceu uma coisa horrível: eu me apeguei.", choices: {
      lunch: { title: "Chamar pra almoçar", line: "Ele aceitou, mas pediu pra deixar a comida uns dias no sol." },
      delay: { title: "Pedir um prazo", line: "Ele rasurou a agenda: doze horas a mais. “Não espalha, que eu tenho um nome a zelar.”" },
    }, lapse: "Deixou uma coroa de flores escrito “sem pressa”." },
  },
};
