import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const teenager: ChainWords = {
  chains: {
    band: "A banda",
    exam: "O vestibular",
    crush: "A Jussara",
    wall: "O muro",
    viral: "O vídeo",
    job: "O primeiro emprego",
  },
  cards: {
    band: { line: "Montei uma banda. Eu toco a pausa. Falta o resto.", choices: {
      sing: { title: "Pegar o microfone", line: "Nasce o Sepultoca. A Dona Neide já ligou pra polícia, que pediu pra ouvir mais longe." },
      van: { title: "Carregar o equipamento", line: "O equipamento é o Cleiton." },
    }, lapse: "A banda acabou por diferenças criativas. O Cleiton não tinha nenhuma." },
    "band-gig": { line: "O músico de hoje faltou. Pago em guaraná. Mas nada de música própria, pelo amor de Deus.", choices: {
      own: { title: "Tocar as próprias", line: "Onze minutos sobre a angústia de ser comida de raposa. Esvaziou o bar. O Seu Tonhão quer ele toda noite, na hora de fechar." },
      hits: { title: "Tocar Raul", line: "Gritaram “toca Raul” e ele tocou. Ninguém soube o que fazer: nunca tinha acontecido." },
    }, lapse: "O Cleiton tocou quarenta minutos de pausa. Pediram bis." },
    "band-manager": { line: "O disco de silêncio do Cleiton estourou! Só falta alguém pra assinar como autor. Ou pra aparecer na capa.", choices: {
      rights: { title: "Registrar o silêncio", line: "Registrou em cartório. Agora todo minuto de silêncio rende uns centavos." },
      cover: { title: "Sair na capa", line: "Saiu de olhos fechados, atravessando a rua. Dizem que é sinal de que morreu." },
    }, lapse: "O tio assinou. Está sendo processado por uma biblioteca." },
    "band-split": { line: "A fama me mudou. Ontem eu quase tive pressa. Acho que quero parar.", choices: {
      stop: { title: "Acabar a banda", line: "Fizeram o último show na laje. Ninguém soube dizer quando terminou." },
      solo: { title: "Seguir carreira solo", line: "Na partilha, ele ficou com a caixa de som e o Cleiton com a paz." },
    }, lapse: "A banda entrou em pausa. Era o forte dela." },
    exam: { line: "Psiu. Gabarito da prova de amanhã. Caiu de um caminhão. O caminhão do Ministério.", choices: {
      buy: { title: "Comprar o gabarito", line: "Decorou tudo: A, C, C, B, “sim, com cebola”. Achou a última estranha." },
      study: { title: "Virar a noite estudando", line: "Às quatro da manhã entendeu logaritmo. Às cinco, passou." },
    }, lapse: "O tio vendeu o gabarito pra professora." },
    "exam-caught": { line: "Você acertou todas as questões. Da prova de motorista de empilhadeira. Quer me explicar?", choices: {
      licence: { title: "Pedir a carteira", line: "Não entrou na faculdade, mas consegue levantar uma." },
      sorry: { title: "Refazer a prova", line: "Tirou 4, honestamente. Ela emoldurou." },
      charm: { title: "Gravar um desabafo", line: "Pediu desculpas “a quem se sentiu ofendido”, de camiseta branca. Ganhou seguidores." },
    }, lapse: "Ela deu zero, mas pediu ajuda com umas caixas." },
    "exam-gate": { line: "O portão fecha em dez segundos e o senhor está a cem metros. A imprensa já está posicionada.", choices: {
      sprint: { title: "Correr", line: "Nove e oitenta. Passou por baixo do portão e de um recorde. Esqueceu a caneta." },
      meme: { title: "Chorar na grade", line: "Virou meme antes do meio-dia. Rende mais que o diploma." },
    }, lapse: "O portão fechou. A Dra. Jacira entrou: saiu de casa em março." },
    "exam-result": { line: "Saiu a lista! Você passou em duas: Física Nuclear e Filosofia. Nas duas, só você se inscreveu.", choices: {
      physics: { title: "Física Nuclear", line: "No trote rasparam o pelo dele. Na primeira aula caiu o resto." },
      thought: { title: "Filosofia", line: "A aula é no bar em frente. Ninguém sabe se a faculdade existe, e essa é a primeira prova." },
    }, lapse: "Perdeu a matrícula. A vaga ficou com uma samambaia." },
    crush: { line: "Faz três dias que você passa na minha rua fingindo que é caminho. É sem saída. Quer falar alguma coisa?", choices: {
      poem: { title: "Declamar um poema", line: "Rimou Jussara com “sua cara”, “capivara” e “taquara”. Ela guardou o papel. Pra rir, disse." },
      bike: { title: "Perguntar da moto", line: "Entrou em pânico e perguntou do carburador. Agora sabe tudo de carburador." },
    }, lapse: "Ele ficou atrás do poste. As orelhas, não." },
    "crush-ride": { line: "Sobe aí. Vou ver o pôr do sol no viaduto. Só tenho um capacete, e não cabe orelha.", choices: {
      ride: { title: "Subir na garupa", line: "As orelhas chegaram dois minutos depois. Foi o melhor dia da vida dele, e ele engoliu nove mosquitos." },
      bus: { title: "Ir de ônibus", line: "Chegou de noite. Ela tinha tirado foto do sol pra ele." },
    }, lapse: "Ela acelerou duas vezes e foi. Ele ouviu até a última marcha." },
    "crush-advice": { line: "Conheço essa cara. É amor ou é verme. Fui casado quatro vezes, pode perguntar.", choices: {
      listen: { title: "Ouvir o conselho", line: "“Seja você mesmo.” Ele olhou melhor. “Seja outro.”" },
      gym: { title: "Esquecer na academia", line: "Só treinou perna. Já era só perna." },
      worms: { title: "Fazer o exame", line: "Era verme. Que alívio. Ele ainda pensa nela, mas coça menos." },
    }, lapse: "O Seu Tonhão contou os quatro casamentos pra porta." },
    "crush-father": { line: "A Jussara é minha afilhada. Quero saber suas intenções, sua renda e por que o senhor está tremendo.", choices: {
      promise: { title: "Prometer tudo", line: "Prometeu casa, carro e metrô até a porta. O sargento não acreditou, mas votaria nele." },
      truth: { title: "Dizer a verdade", line: "“Doze reais por dia, e morro dia 30.” Foi o melhor partido que ela já trouxe." },
    }, lapse: "O sargento deixou uma multa por namoro em fila dupla." },
    wall: { line: "Picharam “O SISTEMA É UMA SENOURA” no muro da escola. O senhor está com a pata laranja.", choices: {
      art: { title: "Dizer que é arte", line: "Explicou que o erro é uma crítica. O sargento ficou com medo de não ter entendido." },
      fix: { title: "Corrigir a ortografia", line: "Voltou de madrugada só pra pôr o C. Foi pego pelo capricho." },
    }, lapse: "O sargento prendeu o muro, por ora." },
    "wall-gallery": { line: "Um colecionador quer o seu muro! Já tirei da escola. O telhado tá se segurando por costume.", choices: {
      sell: { title: "Vender o muro", line: "O muro saiu por dois milhões. Tirando a comissão do tio, trinta reais." },
      carry: { title: "Levar o muro de volta", line: "Tijolo por tijolo. Montou fora de ordem e agora diz “A SENOURA É UM SISTEMA”, que é mais profundo." },
    }, lapse: "O tio vendeu o muro e o buraco, separados." },
    "wall-service": { line: "Sua pena… é serviço comunitário. Vai me ajudar… a atravessar… a rua. Traga… um lanche.", choices: {
      walk: { title: "Ir no ritmo dela", line: "Nove horas. Viu uma flor nascer no asfalto e murchar. Voltou outro." },
      rocket: { title: "Instalar rodinhas", line: "Ela atravessou a rua, o bairro e a divisa. Mandou um postal: “Mais… rápido”." },
    }, lapse: "Ela foi sozinha. Está na faixa até agora." },
    "wall-roof": { line: "Depois do caso do muro, a sala ficou com vista pra rua. A turma nunca prestou tanta atenção. Na rua.", choices: {
      concert: { title: "Fazer show beneficente", line: "Arrecadou o dobro: metade pra começar e metade pra parar." },
      window: { title: "Abrir um drive-thru", line: "Vende merenda pela brecha. A nota em matemática subiu, por causa do troco." },
    }, lapse: "A prefeitura inaugurou o buraco como “escola aberta”." },
    viral: { line: "Filmei sem querer você escorregando no próprio cocô. Sem querer editei e sem querer pus música. Posto?", choices: {
      post: { title: "Pode postar", line: "Três milhões de visualizações. No Japão ele é conhecido como Senhor Tragédia." },
      delete: { title: "Pagar pra apagar", line: "Ela apagou na frente dele, com firma reconhecida. Do celular." },
    }, lapse: "Ela postou sem querer." },
    "viral-brand": { line: "Uma marca de piso quer você! É só cair de novo, igualzinho, quarenta vezes, sorrindo.", choices: {
      fall: { title: "Cair profissionalmente", line: "Na décima já rolava segurando a canela. Um olheiro anotou o nome dele." },
      remix: { title: "Lançar o funk do tombo", line: "“Escorrega (No Que É Seu)” é o hit do verão. Os ortopedistas agradecem." },
    }, lapse: "Contrataram um dublê. O dublê ficou mais famoso." },
    "viral-leak": { line: "Usei um vídeo pra explicar atrito e a turma disse que é você. A Dona Neide vende em DVD.", choices: {
      explain: { title: "Calcular o tombo", line: "Provou que, com mais dois cocôs, teria entrado em órbita." },
      fake: { title: "Dizer que é montagem", line: "“O vídeo é falso, foi tirado de contexto, e o cocô é da gestão anterior.”" },
    }, lapse: "Caiu na prova. Ele também." },
    "viral-over": { line: "Esqueceram você. Agora é um vídeo meu. Eu não faço nada nele. São nove horas.", choices: {
      peace: { title: "Assistir inteiro", line: "Na sétima hora o Cleiton mexe uma orelha. Ele chorou." },
      react: { title: "Gravar um react", line: "Nove horas reagindo a nada. Perdeu a voz na segunda." },
    }, lapse: "O vídeo do Cleiton ganhou em Cannes." },
    job: { line: "Preciso de um jovem aprendiz. Tem vaga na entrega e na cozinha. Nas duas, a pergunta “que carne é essa” é proibida.", choices: {
      deliver: { title: "Fazer entrega", line: "Ganhou uma bicicleta sem freio. “Freio atrasa”, explicou o patrão." },
      kitchen: { title: "Ir pra cozinha", line: "O óleo da fritadeira é o mesmo desde a inauguração. Ele jura que viu o óleo olhar pra ele." },
    }, lapse: "Ninguém respondeu. Pra cozinha, era exatamente o perfil." },
    "job-address": { line: "Pedi uma marmita há seis dias e você só chegou agora, com ela verde. Está perfeita. Como agradeço?", choices: {
      tip: { title: "Pedir gorjeta", line: "Ganhou quinze reais e cinco estrelas: “Chegou morta”." },
      queue: { title: "Pedir um favor", line: "Ele passou o nome de {name} pro fim de uma lista. Não disse qual." },
    }, lapse: "Ele deixou a marmita apurar mais uns dias." },
    "job-oil": { line: "Vigilância Sanitária. Mandei uma amostra do óleo pro laboratório e ela voltou sozinha. Tem algo a declarar?", choices: {
      species: { title: "Registrar a espécie", line: "Agora o óleo é protegido pelo Ibama. Não pode mais ser trocado." },
      snack: { title: "Oferecer um bolinho", line: "O sargento mordeu, viu a infância inteira passar e deu nota A." },
    }, lapse: "O óleo assinou a notificação." },
    "job-rights": { line: "Soube que você trabalha sem carteira, sem folga e sem freio. Sabe que tem direitos? Caiu na prova.", choices: {
      sue: { title: "Cobrar tudo", line: "Leu a CLT inteira e gostou. É o primeiro caso registrado." },
      team: { title: "Aceitar vaga no time do bar", line: "Fez acordo: camisa 10 e um pastel por gol." },
    }, lapse: "Ela deixou a apostila. Virou calço da bicicleta." },
  },
};
