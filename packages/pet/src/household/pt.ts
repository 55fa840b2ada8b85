import type { AchievementWords } from "./achievement-ids.ts";

// biome-ignore format: a table reads best with one row to a line
export const achievementWords: AchievementWords = {
  "third-way": { title: "Jeitinho brasileiro", goal: "Saia de um dilema pela terceira opção.", line: "Eram duas saídas. Ele foi pela janela." },
  "soup-again": { title: "Sopa de novo?", goal: "Sirva 60 sopas ao mesmo coelho.", line: "O exame de sangue deu caldo." },
  fertiliser: { title: "Agro é cocô", goal: "Chegue a 300 sujeiras numa vida só.", line: "O chão da sala já conta como terra produtiva." },
  "street-food": { title: "Rodízio", goal: "Prove 8 comidas da loja numa vida só.", line: "Ele chama de gastronomia. O intestino chama a polícia." },
  "hat-rack": { title: "Cabeça feita", goal: "Junte 4 chapéus.", line: "Quatro chapéus, e nenhum com furo pra orelha." },
  showroom: { title: "Casa de novela", goal: "Ponha 4 móveis na sala ao mesmo tempo.", line: "Só falta a escada pra alguém cair." },
  "in-debt": { title: "Nome sujo", goal: "Faça uma escolha que o deixe devendo.", line: "Agora alguém liga pra ele todo dia." },
  "nest-egg": { title: "Pé-de-meia", goal: "Guarde R$ 300.", line: "E olha o tamanho do pé." },
  "golden-paw": { title: "Pata de ouro", goal: "Faça 90 pontos num minijogo.", line: "Tudo isso sem polegar." },
  "wooden-spoon": { title: "O importante é participar", goal: "Estreie num minijogo com 10 pontos ou menos.", line: "A mãe dele achou lindo." },
  pentathlon: { title: "Pentatlo de quintal", goal: "Jogue os 5 minijogos com o mesmo coelho.", line: "O comitê olímpico pediu pra ele parar de ligar." },
  decisive: { title: "Síndico da própria vida", goal: "Responda a 20 dilemas seguidos, sem deixar nenhum caducar.", line: "Errou quase todos, mas no prazo." },
  "knows-everyone": { title: "Conhece até o poste", goal: "Atenda 8 vizinhos diferentes numa vida só.", line: "Leva três horas pra ir à padaria." },
  rematch: { title: "A revanche", goal: "No parque, perca da tartaruga e ganhe dela, na mesma vida.", line: "Um a um. Esopo pediu o VAR." },
  jinxed: { title: "Pé de coelho não funciona", goal: "Passe por 12 azares diferentes na rua, numa vida só.", line: "E ele tem dois." },
  "never-again": { title: "Nunca mais eu bebo", goal: "Acorde de ressaca depois de adulto.", line: "A promessa vale até sexta." },
  teetotal: { title: "Só um guaraná", goal: "Fique velho sem pedir uma dose sequer.", line: "Ele lembra de tudo. Coitado." },
  "whole-life": { title: "Contra todas as apostas", goal: "Leve um coelho até o dia 30.", line: "Seu Urubaldo perdeu cinquenta reais." },
  "same-mistake": { title: "Já vi esse filme", goal: "Chegue ao mesmo final com 2 coelhos.", line: "O padre nem trocou o discurso." },
  dynasty: { title: "Dinastia", goal: "Dê um final a 3 gerações: pai, filho e neto.", line: "Três gerações, e ninguém achou o manual." },
  careers: { title: "Feira de profissões", goal: "Enterre coelhos de 4 profissões.", line: "Nenhuma dava aposentadoria." },
  "loyalty-card": { title: "Cartão fidelidade", goal: "Dê um final a 5 coelhos.", line: "Seu Urubaldo avisa: o sexto caixão é por conta da casa." },
  "heard-it-all": { title: "Sabe mais que a Dona Neide", goal: "Veja 60 dilemas diferentes.", line: "Ela agora pergunta as novidades pra você." },
  "every-ending": { title: "Zerou o cemitério", goal: "Encontre todos os finais.", line: "Não sobrou jeito de morrer. Ele vai inventar um." },
};
