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
  "Dois alunos em um computador": [
    "Na pausa e no fim do jogo, um toque em “Vez de…” passa o computador ao colega. O jogo de cada um fica guardado.",
    "Cada um vê só os seus resultados. Não há senha: quem tocar no nome de outro joga como ele.",
  ],
  "O que fica guardado sobre uma criança, e onde": [
    "No aparelho em que ela joga: o nome, o nível em cada assunto, as últimas partidas e os códigos de entrega. Para apagar: botão do livro, Relatório, “Apagar os meus dados”.",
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
