import { checkMutations } from "@core/tooling/contract/mutation";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createGame, parseState, step, targetPad, WORLD } from "../index.ts";
import { play } from "../playtest.ts";
import {
  formatPack,
  inspectPack,
  PackError,
  packOf,
  parsePack,
  readRows,
  withDatesUndone,
  withOptionsShuffled,
} from "./index.ts";

const HEADER = "pergunta;opcao1;opcao2;opcao3;correta";
const WIDE = "pergunta;a;b;c;d;e;correta";
const file = (...lines) => lines.join("\n");
const keysOf = ({ questions }) => questions.map(({ options, answer }) => options[answer]);
const keys = (text, options) => keysOf(parsePack(text, options));

function problemsIn(text, options) {
  try {
    return parsePack(text, options) && [];
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return error.problems;
  }
}

const asked = (text) => problemsIn(text).flatMap(({ choice }) => choice?.readings.map(({ value }) => value) ?? []);

describe("a file's keys", () => {
  const TWO_WAY = "Metade de 4?;1;3;2;3";
  const LETTERED = "Qual ponto?;B;A;C;A";

  test.each([
    ["positions", [TWO_WAY, "Metade de 20?;10;5;8;1"], ["2", "10"]],
    ["texts", [TWO_WAY, "Metade de 20?;10;5;8;10"], ["3", "10"]],
    ["letters", [LETTERED, "Metade de 20?;10;5;8;A"], ["B", "10"]],
    ["texts that are letters", [LETTERED, "Metade de 20?;10;5;8;10"], ["A", "10"]],
    ["the same either way", ["Metade de 4?;1;2;3;2"], ["2"]],
    [
      "named outright",
      ["Metade de 4?;1;3;2;3ª", "Metade de 4?;1;3;2;alt_c", "Metade de 4?;1;3;2;c) 2"],
      ["2", "2", "2"],
    ],
  ])("are %s where its rows show it", (_, rows, expected) => {
    expect(keys(file(HEADER, ...rows))).toEqual(expected);
  });

  test.each([
    ["both fit", [TWO_WAY], "text position"],
    ["letters and texts both fit", [LETTERED], "text letter"],
    ["it mixes them", [TWO_WAY, "Q?;10;5;8;1", "Q?;10;5;8;10"], "text position"],
    ["a number stands among letters", [TWO_WAY, "Q?;10;5;8;A"], "text position"],
    ["one slip would overrule many", [TWO_WAY, TWO_WAY, TWO_WAY, "Q?;10;5;8;1"], "text position"],
    ["one is 0", ["Q?;10;5;8;0", "Q?;10;5;8;1"], "text position position-from-0"],
  ])("are asked about once where %s", (_, rows, readings) => {
    expect(problemsIn(file(HEADER, ...rows))).toMatchObject([{ cause: "ambiguous-key", choice: { option: "keys" } }]);
    expect(asked(file(HEADER, ...rows)).join(" ")).toBe(readings);
    expect(() => packOf(readRows(file(HEADER, ...rows)))).toThrow(PackError);
  });

  test("follow the answer", () => {
    const chosen = (row, kind) => keys(file(HEADER, row), { keys: kind })[0];
    expect(["text", "position", "position-from-0"].map((kind) => chosen("Q?;2;1;7;1", kind))).toEqual(["1", "2", "1"]);
    expect(["text", "letter"].map((kind) => chosen(LETTERED, kind))).toEqual(["A", "B"]);
    expect(problemsIn(file(HEADER, "Q?;4;5;6;4"), { keys: "position" })).toMatchObject([{ cause: "no-key" }]);
  });

  test("count from 0 where the headings say so, and an index may count from either", () => {
    expect(keys(file("question,option0,option1,option2,correct", "Q?,7,8,1,1"))).toEqual(["8"]);
    expect(keys(file("pergunta;a;b;c;correta (0-2)", "Q?;7;8;1;1"))).toEqual(["8"]);
    expect(keys(file("question,a,b,c,correct_index", "Q?,7,8,9,1", "Q?,7,8,9,0"))).toEqual(["8", "7"]);
    expect(asked(file("question,a,b,c,correct_index", "Q?,7,8,9,1"))).toEqual(["position", "position-from-0"]);
  });

  test("are never silently wrong, in any one convention, with or without a header", () => {
    const options = (size) =>
      fc.uniqueArray(fc.constantFrom(..."123456ABC", "1/7"), { minLength: size, maxLength: size });
    const sheets = fc
      .integer({ min: 2, max: 5 })
      .chain((size) => fc.array(fc.tuple(options(size), fc.nat(size - 1)), { minLength: 1, maxLength: 4 }));
    fc.assert(
      fc.property(sheets, fc.constantFrom("text", "letter", "position"), fc.boolean(), (rows, kind, hasHeader) => {
        const written = (texts, answer) =>
          ({ text: texts[answer], letter: "ABCDE"[answer], position: answer + 1 })[kind];
        const header = ["pergunta", ..."abcde".slice(0, rows[0][0].length), "correta"].join(";");
        const lines = rows.map(([texts, answer]) => ["Qual é?", ...texts, written(texts, answer)].join(";"));
        const text = file(hasHeader ? header : "", ...lines);
        // With no header, a letter that follows three numbers is the key, and whatever comes next is the hint.
        fc.pre(hasHeader || rows.every(([texts]) => !/^[^A-C]{3,}[A-C]/.test(texts.join(""))));
        const right = rows.map(([texts, answer]) => texts[answer]);
        if (problemsIn(text).length === 0) expect(keys(text)).toEqual(right);
        if (hasHeader) expect(keys(text, { keys: kind })).toEqual(right);
      }),
      { seed: 15, numRuns: 1500 },
    );
  });
});

describe("dates", () => {
  const ABOVE_ONE = file(HEADER, "Maior?;07/02/26;05/03/26;04/03/26;A", "Menor?;09/04/26;06/05/26;08/03/26;B");

  test("that could be either way round are asked about, and never turned over by a guess", () => {
    expect(asked(ABOVE_ONE)).toEqual(["day-first", "month-first"]);
    expect(keys(ABOVE_ONE, { dates: "day-first" })).toEqual(["7/2", "6/5"]);
    expect(keys(ABOVE_ONE, { dates: "month-first" })).toEqual(["2/7", "5/6"]);
    expect(withDatesUndone(readRows(ABOVE_ONE))).toEqual(readRows(ABOVE_ONE));
  });

  test.each([
    ["Q?;01/fev;7;8;A", "day-first"],
    ["Q?;1/15/26;7;8;A", "day-first"],
    ["Q?;2026-01-05;7;8;1/5", "month-first"],
  ])("have one reading once a row such as %s shows it", (row, order) => {
    expect(asked(file(ABOVE_ONE, row))).toEqual([order]);
  });
});

const AIKEN =
  "Prova de frações\n\n1. Metade\nde 4?\na) 1\nb) 3\nc) 2\nResposta: c\n\n2) Um terço de 9?\nA. 3\nB. 1\nANSWER: A";
const GIFT = String.raw`// Frações
$CATEGORY: 5B

::Q1::[html]<p>Metade de 4?</p> {
  ~1#Não. ~%-50%3
  =2#Isso! ####4 \= 2 + 2
}
Um terço de 9 é {~%100%3 ~1}.`;

describe("layouts", () => {
  test.each([
    [
      "Kahoot",
      ',Quiz template\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) – 5, 10, 20",Correct answer(s) - choose at least one\n1,Metade de 4?,1,3,2,,20,3\n2,Um terço de 9?,3,1,,,20,1\n3',
    ],
    [
      "Blooket",
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300)","Correct Answer(s)\n(Only include Answer #)"\n1,Metade de 4?,1,3,2,20,3\n2,Um terço de 9?,3,1,,20,1\n3,,,,,20,',
    ],
    [
      "Quizizz",
      "Question Text;Question Type;Option 1;Option 2;Option 3;Option 4;Option 5;Correct Answer;Time in seconds;Image Link;Answer explanation\nText of the question (required);Question Type;Text for option 1;Text for option 2;;;;The correct option choice (between 1-5)\nMetade de 4?;Multiple Choice;1;3;5;6;2;5;30\nUm terço de 9?;Multiple Choice;3;1;;;;1",
    ],
    [
      "Gimkit",
      "Gimkit Spreadsheet Import Template\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\nMetade de 4?,2,1,3,\nUm terço de 9?,3,,1,",
    ],
    ["short headings", "nº;enunciado;alt_a;alt_b;alt_c;resp. correta\n1;Metade de 4?;1;3;2;C\n2;Um terço de 9?;3;1;;A"],
    ["five options and no header", "1;Metade de 4?;1;3;5;6;2;e;Divida.\n2;Um terço de 9?;3;1;2;4;5;a"],
    ["hints that are numbers and no header", "Metade de 4?;1;3;2;C;2\nUm terço de 9?;3;1;2;A;Divida."],
    ["quotations", `${HEADER}\n"Meio" de "quatro"?;1;3;2;C\n"Um terço; de 9?"; "3";1;;A`],
    ["Aiken", AIKEN],
    ["GIFT", GIFT],
  ])("%s gives the right keys", (_, text) => {
    expect(keys(text)).toEqual(["2", "3"]);
  });

  test("prompts and hints come out as plain text", () => {
    expect(readRows(AIKEN).map(({ prompt }) => prompt)).toEqual(["Metade de 4?", "Um terço de 9?"]);
    expect(readRows(GIFT)).toMatchObject([
      { prompt: "Metade de 4?", hint: "4 = 2 + 2" },
      { prompt: "Um terço de 9 é ____." },
    ]);
    expect(keys("1/2 > 1/3 {T}\n\n1/2 > 2/3 {FALSE#Não}")).toEqual(["Verdadeiro", "Falso"]);
    expect(keys(file(HEADER, "1/2 > 2/3?;Verdadeiro;Falso;;F"))).toEqual(["Falso"]);
    expect(keys("Qual ponto?\nA) B\nB) A\nANSWER: A")).toEqual(["B"]);
  });

  test.each([
    ["no-key", 'Question,Answer 1,Answer 2,Answer 3,Time limit,Correct answer(s)\nQ?,"1,3",2,3,20,"1,3"'],
    ["no-key", "Q? {=1 =2 ~3}"],
    ["no-key", "Q?\nA) 1\nB) 2\n\nR?\nA) 1\nB) 2\nANSWER: A"],
    ["no-key", "Q? {~1 ~2\n\nR? {=3 ~4}"],
    ["no-key", "Q?\nA) 1\nB) 2\nB) 3\nC) 4\nANSWER: C"],
    ["bad-header", "Metade de 1?,0,5,2,3,B"],
    ["blank", "Q?\nA) 1\nB) 2\nD) 4\nANSWER: D"],
    ["extra-cells", "Q? {=1 ~2 ~3 ~4 ~5 ~6}"],
    ["bad-header", "pergunta;a;b;c;d;e;f;correta\nQ?;1;2;3;4;5;6;A"],
    ["bad-header", "pergunta;a;b;terceira;correta\nQ?;1;2;3;A"],
  ])("what the game cannot ask is refused as %s (%#)", (cause, text) => {
    expect(problemsIn(text)).toMatchObject([{ cause }]);
  });

  test.each(["Texto;X;Y;Z;Chave", "P;R1;R2;R3;C", "Prova 1/2;5º ano;B;Ana;Lima\nTexto;1;2;3;Chave"])(
    "the unknown header %j is not read as a question, and her columns are followed",
    (header) => {
      const text = file(header, "Metade de 4?;1;3;2;C");
      const { problems, table } = inspectPack(text);
      expect(problems).toMatchObject([{ cause: "bad-header" }]);
      expect(keys(text, { columns: table.columns, firstRow: table.firstRow })).toEqual(["2"]);
      expect(keys(text, { columns: ["pergunta", "errada", "correta", null, null], firstRow: table.firstRow })).toEqual([
        "3",
      ]);
    },
  );

  test("a changed text, or changed options, are refused or play", () => {
    const samples = [
      { lines: AIKEN.split("\n") },
      { lines: GIFT.split("\n") },
      { lines: [WIDE, "Q?;1;2;3;4;01/02/26;4", "R?;Sim;Não;;;;2"], options: { keys: "position", dates: "day-first" } },
      { lines: ["x;y;z", "Q?;1;2"], options: { columns: ["pergunta", "correta", "errada"], firstRow: 2 } },
    ];
    const use = (rows) => {
      const pack = parsePack(formatPack(rows));
      expect(keysOf(pack)).toEqual(keysOf(packOf(rows)));
      parseState(step(createGame(pack), { pick: 2 }));
    };
    const parse = (given) => {
      const rows = readRows([given?.lines].flat().join("\n"), given?.options);
      return packOf(rows) && rows;
    };
    checkMutations({ samples, parse, use, runs: 800 });
  });
});

describe("options", () => {
  test("past three are kept, and play leaves out what is equal to the key, too long, or depends on the rest", () => {
    const text = file(WIDE, "Q?;2/4;1/3;Nenhuma das alternativas anteriores;1/5;1/2;E");
    const pack = parsePack(text);
    expect(pack.questions).toMatchObject([{ options: ["1/3", "1/5", "1/2"], answer: 2 }]);
    expect(pack.warnings.map(({ column, cause }) => `${column} ${cause}`)).toEqual([
      "opcao1 equal-options",
      "opcao3 dependent-option",
    ]);
    expect(readRows(formatPack(readRows(text)))).toEqual(readRows(text));
  });

  test("put the key on every pad about equally, if the file's keys are spread evenly", () => {
    const rows = Array.from({ length: 400 }, (_, n) => `Q?;${n};${n + 1};${2 * n + 7};${3 * n + 20};;${"ABCD"[n % 4]}`);
    const { questions } = parsePack(file(WIDE, ...rows));
    for (const pad of [0, 1, 2]) expect(questions.filter(({ answer }) => answer === pad).length).toBeGreaterThan(110);
  });

  test.each([
    ["dependent-option", "Todas as anteriores"],
    ["dependent-option", "N.D.A."],
    ["dependent-option", "A e B"],
    ["repeated-option", "9"],
    ["latex", "$\\sqrt{2}$"],
  ])("get the warning %s for %s", (cause, option) => {
    expect(parsePack(file(HEADER, `Q?;8;9;${option};A`)).warnings).toMatchObject([{ row: 2, column: "opcao3", cause }]);
  });

  test("may not repeat the key", () => {
    expect(problemsIn(file(HEADER, "Q?;Três;9;tres;A"))).toMatchObject([{ column: "opcao3", cause: "equal-options" }]);
  });

  test("that are two make two pads, and nothing answers where the third would be", () => {
    const state = createGame(parsePack(file(HEADER, "1/2 > 1/3?;Sim;Não;;A")));
    expect(step(state, { pick: 2 }).events).toContainEqual({ type: "refused", reason: "no-such-pad" });
    Object.assign(state.duck, { x: WORLD.pads[2].x + 20, y: WORLD.pads[2].y - state.duck.height - 5 });
    expect([targetPad(state), play(state, {}, 60).answers]).toEqual([null, []]);
    expect(() => createGame({ questions: [{ ...state.questions[0], answer: 2 }] })).toThrow("empty option");
  });

  test("shuffle with their key, evenly, and leave what depends on its place", () => {
    const rows = readRows(file(WIDE, ...Array(6).fill("Q?;a) 7;b) 8;c) 9;d) n.d.a.;;A")));
    const shuffled = withOptionsShuffled(rows, 3);
    expect(keysOf(packOf(shuffled))).toEqual(Array(6).fill("7"));
    expect(shuffled.map(({ key }) => key).sort()).toEqual([0, 0, 1, 1, 2, 2]);
    expect(shuffled.map(({ moreOptions }) => moreOptions)).toEqual(Array(6).fill(["n.d.a."]));
    expect([rows, shuffled].map((each) => packOf(each).warnings.at(-1).cause)).toEqual([
      "same-pad",
      "dependent-option",
    ]);
    const naming = readRows(file(HEADER, "Q?;7;8;A e B;C"));
    expect(withOptionsShuffled(naming, 1)).toEqual(naming);
  });
});

test.each([
  [String.raw`\(\frac{1}{4}\) \times $\dfrac 2 3$`, "1/4 × 2/3"],
  [String.raw`$$2\frac{1}{3}$$ e {1 \over 2}`, "2 1/3 e 1/2"],
  [String.raw`$\frac{1+2}{5}$ de $0{,}5\,\text{kg}$ é $25\%$`, "(1+2)/5 de 0,5 kg é 25%"],
  [String.raw`R$ 5 mais $\frac{1}{2}$ de R\$ 3`, "R$ 5 mais 1/2 de R$ 3"],
  ["$5 + $3, ou R$2 e R$4", "$5 + $3, ou R$2 e R$4"],
])("%s is shown as %s", (typed, shown) => {
  expect(parsePack(file(HEADER, `${typed};7;8;9;A`)).questions[0].prompt).toBe(shown);
});

test("a wide header is not searched again for each short row", () => {
  const cellsSearched = (size) => {
    let count = 0;
    const spies = ["indexOf", "includes"].map((name) => {
      const search = Array.prototype[name];
      return vi.spyOn(Array.prototype, name).mockImplementation(function (...given) {
        count += this.length;
        return search.apply(this, given);
      });
    });
    const restore = () => spies.map((spy) => spy.mockRestore());
    onTestFinished(restore);
    const problems = problemsIn(`${"x;".repeat(size)}${HEADER}\n${"y\n".repeat(size)}`);
    restore();
    return problems && count;
  };
  expect(cellsSearched(2000)).toBeLessThan(2.2 * cellsSearched(1000));
});
