import type { StoryWords } from "../words.ts";

// biome-ignore format: one entry to a line
export const things: StoryWords["things"] = {
  "party-hat": { title: "Chapéu de festa", line: "Todo dia é aniversário de alguém. A professora discorda." },
  "traffic-cone": { title: "Cone de trânsito", line: "Os carros desviam. As pretendentes também." },
  colander: { title: "Escorredor de macarrão", line: "Bloqueia os sinais dos alienígenas. E os convites dos amigos." },
  "straw-hat": { title: "Chapéu de palha", line: "Protege do sol e dos pombos. É junho o ano inteiro, sô." },
  "propeller-cap": { title: "Boné de hélice", line: "Melhora a aerodinâmica e ventila as ideias para fora." },
  "viking-helmet": { title: "Capacete viking", line: "Quem usa saqueia aldeias. Banho, só no sábado, e xingando." },
  "cangaceiro-hat": { title: "Chapéu de cangaceiro", line: "Com ele na cabeça, ninguém manda nesse cabra. Nem você." },
  "fruit-hat": { title: "Turbante de frutas", line: "O que é que o coelho tem? Lanche na cabeça e mosca em volta." },
  "top-hat": { title: "Cartola", line: "O avô dele morava numa dessas. Gente fina não pega em vassoura." },
  crown: { title: "Coroa", line: "Nada mais abala Sua Majestade. Ninguém mais aguenta Sua Majestade." },
  fern: { title: "Samambaia", line: "Para você, decoração. Para ele, rodízio." },
  "clay-filter": { title: "Filtro de barro", line: "Água com gosto de casa de vó. A vela é a mesma desde 1987." },
  fan: { title: "Ventilador", line: "Seca o suor e faz voz de robô. De noite, dá friagem." },
  hammock: { title: "Rede", line: "Deitar leva um segundo. Levantar é projeto para o ano que vem." },
  goalpost: { title: "Trave", line: "Futebol dentro de casa. A rua inteira vem ver o que quebra." },
  bookshelf: { title: "Estante", line: "Dezessete clássicos e quatro quilos de poeira. Ele já devorou dois. Com a capa." },
  "paddling-pool": { title: "Piscina de plástico", line: "Mil litros de alegria. A água é a mesma desde o Carnaval." },
  "drinks-cart": { title: "Carrinho de bebidas", line: "Com rodinha vira degustação. A dose é que sai caprichada." },
  sofa: { title: "Sofá", line: "Três lugares, e sempre tem um biscoito no vão. De que ano, ninguém sabe." },
  speaker: { title: "Caixa de som", line: "O bairro inteiro conhece o gosto musical dele. E o endereço." },
  barbecue: { title: "Churrasqueira", line: "Na sala, sim. Cada um traz o que vai comer, e ele come." },
  fridge: { title: "Geladeira", line: "Ele assalta de madrugada. O pinguim vê tudo e não conta nada." },
  computer: { title: "Computador", line: "É para os estudos, ele jura. Às três da manhã, ainda jura." },
};
