import { ISSUED, RECEIPT, STANDINGS } from "@core/ranking-protocol/replies";
import { createGame } from "@core/snake";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { en } from "../words/en.ts";
import { outcomeText } from "./outcome-text.ts";
import { answerOf } from "./server.ts";

const [{ exchanges }] = samplesOf("ranking", "exchanges");
const UNREACHABLE = new Error("unreachable");

const USES = {
  runs({ value: { seed, issuedAt, expiresAt } }) {
    createGame({ mode: "classic", seed });
    expect(Date.parse(expiresAt) - Date.parse(issuedAt)).not.toBeNaN();
  },
  scores: (answer) => expect(outcomeText(en, answer)).not.toMatch(/NaN|undefined|object/),
  "scores/"({ value }) {
    for (const { score, createdAt } of value.scores) expect(score + Date.parse(createdAt)).toBeGreaterThan(0);
  },
};

test.each([
  ["runs", ISSUED, { ticket: "signed" }],
  ["scores", RECEIPT, { message: "Why." }],
  ["scores/", STANDINGS, {}],
])("a changed reply from %s counts as no reply, or can be used", (route, schema, unrecorded) => {
  checkMutations({
    samples: exchanges
      .filter(({ path }) => path.replace(/\/.*/, "/") === route)
      .map(({ status, body }) => ({ status, body: { ...body, ...unrecorded } })),
    parse(reply) {
      const answer = answerOf(schema, Number(reply?.status), reply?.body);
      if (answer.kind === "unreachable") throw UNREACHABLE;
      return answer;
    },
    isRefusal: (error) => error === UNREACHABLE,
    use: (answer) => USES[answer.kind === "refused" ? "scores" : route](answer),
    runs: 600,
  });
});

test.each([302, 408, 429, 500, 503])("a status of %i is no reason to give up a score", (status) => {
  expect(answerOf(RECEIPT, status, { error: "later", message: "" })).toEqual({ kind: "unreachable" });
});
