import type { StoryWords } from "../words.ts";

// biome-ignore format: one entry to a line
export const things: StoryWords["things"] = {
  "straw-hat": { title: "Chapéu de palha", line: "Protege do sol e serve de lanche." },
  "party-hat": { title: "Chapéu de festa", line: "O elástico dói, mas é de alegria." },
  "top-hat": { title: "Cartola", line: "A família trabalhou muito tempo dentro de uma." },
  "cangaceiro-hat": { title: "Chapéu de cangaceiro", line: "Ninguém mais rouba o lanche dele." },
  "fruit-hat": { title: "Turbante de frutas", line: "Moda que se come." },
  "traffic-cone": { title: "Cone", line: "Ninguém compra um cone. Ele acorda com um." },
  colander: { title: "Escorredor", line: "Bloqueia o governo e escorre macarrão." },
  crown: { title: "Coroa", line: "Não dá poder, mas dá torcicolo." },
  "propeller-cap": { title: "Boné de hélice", line: "Não voa. Ele já testou." },
  "viking-helmet": { title: "Capacete viking", line: "Chifre, ele jura, é só enfeite." },
  hammock: { title: "Rede", line: "Fácil de entrar. De sair, ninguém tentou." },
  sofa: { title: "Sofá", line: "Já vem com o buraco no formato dele." },
  bookshelf: { title: "Estante", line: "Os livros do meio são de verdade." },
  "clay-filter": { title: "Filtro de barro", line: "Água com gosto de casa de vó." },
  fan: { title: "Ventilador", line: "Espalha o cheiro com justiça." },
  fridge: { title: "Geladeira", line: "Pra abrir de madrugada e pensar." },
  goalpost: { title: "Trave", line: "A parede pediu substituição." },
  speaker: { title: "Caixa de som", line: "O bairro todo vai à festa, querendo ou não." },
  computer: { title: "Computador", line: "Pra estudar, ele disse." },
  "paddling-pool": { title: "Piscina de plástico", line: "Mil litros de classe média." },
  fern: { title: "Samambaia", line: "Decoração, enquanto durar." },
  "drinks-cart": { title: "Barzinho", line: "Com rodinha, pra acompanhar a queda." },
  barbecue: { title: "Churrasqueira", line: "Os amigos aparecem pelo cheiro." },
};
