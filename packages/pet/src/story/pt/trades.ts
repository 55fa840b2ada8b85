import type { ChainWords } from "../words.ts";

// biome-ignore format: one speech to a line
export const trades: ChainWords = {
  chains: {
    desk: "A repartição",
    clone: "O clone",
    final: "A final",
    app: "O aplicativo",
    cancelled: "O cancelamento",
    hit: "O sucesso",
    pothole: "O buraco",
    tab: "A conta",
  },
  cards: {
    desk: { line: "Terceira vez que venho! Só preciso de um carimbo dizendo que eu não preciso de carimbo!", choices: {
      stamp: { title: "Carimbar na hora", line: "Levou quatro segundos. A repartição ficou em silêncio. Alguém deixou cair uma xícara." },
      window: { title: "“É no outro guichê”", line: "O outro guichê também é ele, de óculos." },
    }, lapse: "Ele não atendeu. Elogiaram a adaptação." },
    "desk-inquiry": { line: "O senhor é acusado de eficiência. Agora o público acha que dá. Tem ideia do estrago?", choices: {
      repent: { title: "Prometer demorar", line: "Foi condenado a um curso de reciclagem com a Dra. Jacira." },
      secret: { title: "Atender escondido", line: "Agora resolve coisas de madrugada, de máscara. O povo o chama de O Deferidor." },
    }, lapse: "O processo contra ele se perdeu. O sistema funciona." },
    "desk-promotion": { line: "Vagou a chefia do Departamento de Vagas. Ninguém sabe o que faz nem onde fica. O antigo chefe pode ainda estar lá.", choices: {
      accept: { title: "Assumir o cargo", line: "Achou a sala. Tinha um paletó na cadeira, com trinta anos de serviço e duas medalhas." },
      leave: { title: "Tirar licença-prêmio", line: "Saiu de licença e levou o ventilador, que tem plaquinha de patrimônio e mais tempo de casa." },
    }, lapse: "O paletó foi reconduzido ao cargo." },
    clone: { line: "Cortaram sua verba. Sobrou pra um experimento só: a máquina de clonar ou a do tempo. As duas são a mesma panela.", choices: {
      clone: { title: "Clonar a si mesmo", line: "Depois de anos de pesquisa, a ciência descobriu como fazer mais coelhos." },
      time: { title: "Viajar no tempo", line: "Entrou na panela e saiu seis horas no futuro. Levou seis horas." },
    }, lapse: "A panela foi devolvida à merenda." },
    "clone-copies": { line: "Tenho quarenta do senhor na delegacia. Todos dizem que são o original e todos querem sopa. Qual eu solto?", choices: {
      best: { title: "O mais comportado", line: "Talvez não seja o mesmo que você criou. Mas varre que é uma beleza." },
      smell: { title: "O mais fedido", line: "Era ele, claro. Os outros 39 foram pra Austrália, onde há precedente." },
    }, lapse: "O sargento soltou um no par ou ímpar." },
    "clone-future": { line: "Chegou uma carta sua, do dia 31. Não existe dia 31 pro senhor. Isso bagunça minha agenda. Vai abrir?", choices: {
      open: { title: "Abrir a carta", line: "Dizia: “Não beba o azul”. Ele pousou o copo devagar." },
      publish: { title: "Publicar sem ler", line: "Como todo artigo. Ganhou um prêmio e um capacete de laboratório." },
    }, lapse: "A carta voltou ao remetente, que ainda não a escreveu." },
    final: { line: "Final domingo. Tenho uns amigos que apostaram que você toma um amarelo, dois frangos e um sorvete. Dá pra ajeitar?", choices: {
      fix: { title: "Entregar o jogo", line: "Tentou chutar pra fora. Pela primeira vez na vida, acertou o ângulo. Três vezes." },
      play: { title: "Jogar limpo", line: "Fez o gol do título aos 49, de orelha, impedido. Limpo, pros padrões." },
    }, lapse: "O jogo foi suspenso: uma vaca não quis sair da área." },
    "final-replay": { line: "Sou o VAR. Revi os lances: o senhor comemorou três gols chorando e pedindo desculpa a uma raposa.", choices: {
      refund: { title: "Devolver o dinheiro", line: "Foi absolvido por incompetência. A torcida fez uma faixa com isso." },
      dive: { title: "Cair no chão", line: "Caiu no meio do depoimento, rolando. O sargento, por reflexo, deu pênalti." },
    }, lapse: "O VAR segue analisando." },
    "final-offer": { line: "Entrega pra você. É da Arábia. Querem te pagar o seu peso em ouro. Você pesa dois quilos, mas mesmo assim.", choices: {
      go: { title: "Jogar lá um dia", line: "Disse que foi pelo projeto. O projeto era um ar-condicionado." },
      stay: { title: "Ficar no Barranco", line: "Beijou o escudo e pegou uma micose. Ganhou a trave de presente." },
    }, lapse: "Contrataram o cone." },
    app: { line: "Moro no 19º, o elevador quebrou e eu não desço. Sobe, ou é uma estrela. É um sachê de ketchup.", choices: {
      climb: { title: "Subir os 19 andares", line: "Ela deu quatro estrelas: “Chegou ofegante”." },
      horn: { title: "Chamar os colegas", line: "Trezentas motos buzinando. Ela desceu de camisola, voando, pela primeira vez na espécie." },
    }, lapse: "O pedido foi cancelado e descontado dele, com o ketchup." },
    "app-robot": { line: "Boa notícia, parceiro! Você foi substituído por um drone. Quer treinar ele? Paga em emoji.", choices: {
      train: { title: "Ensinar tudo", line: "Ensinou tudo mesmo. O drone agora come a batata e já fala em sindicato." },
      kite: { title: "Soltar pipa", line: "Já derrubou seis. Vende as peças de volta pro aplicativo." },
    }, lapse: "O drone foi assaltado por dois gambás." },
    "app-strike": { line: "A categoria parou e quer você de líder. A cidade tá há seis horas sem delivery. Já tem gente tentando cozinhar.", choices: {
      hold: { title: "Segurar a greve", line: "Depois do terceiro incêndio de miojo, o aplicativo cedeu: agora eles têm direito a sombra." },
      deal: { title: "Fechar acordo", line: "Conseguiu capacete novo pra todos. Não especificou o modelo." },
    }, lapse: "A greve acabou porque alguém pediu pizza pro piquete." },
    cancelled: { line: "Publi! Chá Seca-Coelho. Emagrece três quilos num dia. Você pesa dois, então o resultado aparece.", choices: {
      drink: { title: "Tomar ao vivo", line: "Funcionou durante a live." },
      expose: { title: "Denunciar o chá", line: "Gravou um vídeo sério sobre publicidade enganosa, patrocinado por um colchão." },
    }, lapse: "O tio usou a foto dele assim mesmo, no “antes”." },
    "cancelled-apology": { line: "Você foi CANCELADO! O bairro inteiro tomou o chá e só tem um encanador. Vim ver sua cara.", choices: {
      sorry: { title: "Vídeo de desculpas", line: "Sem maquiagem, no chão, com suspiro no começo. Esqueceu de tirar o filtro de cachorrinho." },
      course: { title: "Vender um curso", line: "“Como Ser Cancelado e Faturar”, em doze vezes. Esgotou." },
    }, lapse: "Amanhã cancelaram outro. Ele ficou até com ciúme." },
    "cancelled-real": { line: "Você tá me filmando ou tá aqui? Pode ser qualquer um. Só queria saber.", choices: {
      off: { title: "Desligar o celular", line: "Viram um pôr do sol que ninguém curtiu. Ele não sabia que vinha nesse tamanho." },
      post: { title: "Postar esse momento", line: "“Sobre estar presente.” Bateu recorde e rendeu um computador. O Cleiton já tinha ido." },
    }, lapse: "O Cleiton entendeu como resposta." },
    hit: { line: "Seu pagode tá feliz demais. Cliente feliz não bebe. Ou você sofre, ou eu chamo um sertanejo.", choices: {
      suffer: { title: "Sofrer de verdade", line: "Pensou na caixa de papelão em que chegou. Nasceu “Este Lado Pra Cima”. Acabou a cerveja do bairro." },
      steal: { title: "Usar a dor dos outros", line: "Musicou os áudios da Dona Neide sobre o ex-marido. Nem precisou rimar." },
    }, lapse: "O sertanejo veio. Eram dois, sempre são. {name} revidou musicando a vizinha." },
    "hit-radio": { line: "Estourou! Tem turnê: quarenta cidades em dois dias. O grupo agora tem 23 integrantes, e 19 só balançam.", choices: {
      tour: { title: "Cair na estrada", line: "Gritou “boa noite, Sorocaba!” em todas. Acertou uma." },
      local: { title: "Ficar no boteco", line: "Prefere cantar pra seis bêbados que sabem a letra errada." },
    }, lapse: "O grupo foi sem ele. Ninguém notou." },
    "hit-author": { line: "“Galo Safado, Devolve a Panela” é a MINHA vida! Quero metade dos direitos ou o microfone.", choices: {
      duet: { title: "Dar o microfone", line: "Ela cantou nove minutos, com nome e CPF. A panela apareceu na porta no dia seguinte." },
      half: { title: "Dar metade", line: "Metade de nada, mais vinte de advogado. Ela se comoveu e deu a cartola do falecido. Que está vivo." },
    }, lapse: "Ela lançou a resposta. Está na frente dele nas paradas." },
    pothole: { line: "Vereador! Votei em você por causa deste buraco! Já caiu um ônibus aí dentro, e ele segue fazendo a linha!", choices: {
      fill: { title: "Tapar o buraco", line: "Tapou. Levou uma tarde. Os colegas de Câmara pararam de cumprimentá-lo." },
      metro: { title: "Inaugurar como metrô", line: "Estação Dona Neide, entregue antes do prazo." },
    }, lapse: "O buraco cresceu e já tem direito a um vereador." },
    "pothole-orphans": { line: "Você tapou o buraco?! Três gerações se elegeram prometendo tapar! Tem família que vive dele!", choices: {
      dig: { title: "Cavar outro", line: "Cavou de madrugada, com as próprias patas. É a primeira obra que um político faz pessoalmente." },
      stand: { title: "Manter tapado", line: "Ficou conhecido como “o doido que fez”. Não se reelege, mas não ia dar tempo mesmo." },
    }, lapse: "Choveu. O buraco voltou, com um irmão." },
    "pothole-inquiry": { line: "CPI do Buraco. Acharam dinheiro na sua orelha. Na esquerda e na direita: o senhor é de centro.", choices: {
      magic: { title: "Dizer que é mágica", line: "“Venho de família de cartola.” Tirou outra nota da orelha do relator. Acabou em pizza, e ele saiu coroado." },
      tell: { title: "Delatar todo mundo", line: "Falou por seis horas. A cidade agora é governada pelo Cleiton, único que sobrou." },
    }, lapse: "A CPI caiu no buraco." },
    tab: { line: "Sua conta virou o volume três. Você disse que pagava “amanhã”. Hoje é o amanhã de ontem. E aí?", choices: {
      argue: { title: "Questionar o tempo", line: "Provou que ninguém bebe duas vezes no mesmo bar. Quem deve é outro coelho." },
      dishes: { title: "Lavar os copos", line: "Descobriu que os copos eram transparentes." },
    }, lapse: "A conta foi tombada pelo patrimônio histórico." },
    "tab-school": { line: "Uns franceses leram seus guardanapos. Dizem que “sei lá, mil coisas” é a maior ideia do século. Querem uma palestra.", choices: {
      paris: { title: "Palestrar sóbrio", line: "Sóbrio, não tinha nada a dizer. Acharam genial." },
      here: { title: "Eles que venham", line: "Vieram. Na quarta dose, um catedrático ligou pra ex. Deixaram o carrinho de bebida." },
    }, lapse: "Publicaram o silêncio dele, com notas." },
    "tab-sober": { line: "Seu fígado… me procurou. Sozinho. Ele não quer… separar. Só quer… um fim de semana.", choices: {
      rest: { title: "Dar a folga", line: "Dois dias de água. Descobriu que os amigos são chatos e que ele também." },
      toast: { title: "Brindar ao fígado", line: "Fez um discurso lindo. O homenageado não pôde ficar até o fim." },
    }, lapse: "O fígado foi passar uns dias na casa da mãe." },
  },
};
