import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { heading, sheet } from "../classroom/widgets.ts";
import { section } from "./cards.ts";
import type { Page } from "./page.ts";

const TOPICS = {
  "Uma aula, do começo ao fim": [
    "Crie a turma e escolha uma aula. Mostre o QR no projetor, mande o link, ou leve o arquivo em um pendrive.",
    "Cada aluno toca no seu nome e joga. No fim, toca em Entregar e recebe um código curto.",
    "Ele manda o código pelo WhatsApp, ou mostra o QR à sua câmera. Em Receber, cole a conversa inteira: repetições contam uma vez só.",
    "Se a aula acabar antes, há um Entregar na pausa. Quando ele terminar, o código novo toma o lugar do antigo.",
  ],
  "Ao vivo": [
    "Em Enviar, toque em Abrir a sala e depois em Projetar. A turma entra pelo endereço e pelo código, ou pelo QR, e ninguém precisa entregar.",
    "O seu painel mostra quem entrou, onde cada um está e quem precisa de ajuda. O projetor mostra só o avanço da turma inteira.",
    "Se a rede cair, todos continuam jogando, e as respostas chegam quando ela voltar. Se não voltar, Entregar continua valendo.",
    "A sala fica só na memória do servidor, por até 8 horas, e só este navegador consegue lê-la. Quem tiver o código vê a aula e a lista de nomes.",
  ],
  "Dois alunos em um computador": [
    "Um toque em “Vez de…”, ao lado do nome, passa o computador ao colega. O jogo de cada um fica guardado.",
    "Cada um vê só os seus resultados. Não há senha: quem tocar no nome de outro joga como ele.",
    "Se isso acontecer, abra os resultados da aula. No fim da página, passe a partida para quem jogou de verdade.",
  ],
  "O que fica guardado sobre uma criança, e onde": [
    "No aparelho em que ela joga: o nome, o nível em cada assunto, as estrelas, as últimas partidas e os códigos de entrega. Para apagar: botão do livro, Relatório, “Apagar os meus dados”.",
    "Neste navegador, e na cópia de segurança: o nome, as respostas, o tempo de cada uma e a data. Para apagar: Alunos. Quem usa este navegador pode ver tudo, então não use o dos alunos.",
    "No link, no QR e no arquivo da aula: a lista de nomes, a não ser que você a desmarque ao enviar.",
    "No código de entrega: o nome e as respostas. Em um grupo, todos recebem o código; prefira a conversa particular.",
  ],
  "O que os números não dizem": [
    "Há três opções, então quem chuta acerta um terço. Os grupos são uma pista para você conferir com o aluno.",
    "O jogo percebe um código cortado ou alterado por acidente, mas não impede uma fraude. Use-o para ensinar, e não para dar nota.",
    "As perguntas foram escritas por um modelo de inteligência artificial, e ainda não foram revistas por professores.",
  ],
};

export function helpPage(): Page {
  const topics = Object.entries(TOPICS).map(([title, lines]) =>
    section(title, html("ul", "", ...lines.map((line) => html("li", "", line)))),
  );
  return { content: sheet([heading("Ajuda"), ...topics], [button("main", () => history.back(), "Voltar")]) };
}
