import { advance, createGame, createProfile, solveLevel, standingOf } from "@core/fractions/adventure";
import { stubStorage } from "@core/shell/store-contract";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { beforeEach, describe, expect, test } from "vitest";
import { chooseChild, progressOfChild } from "../../children/children.ts";
import { Campaign } from "../campaign.ts";
import { fileOf, PROGRESS_FILE, readFile, readText } from "./file.ts";
import { Saves } from "./saves.ts";

const FILES = samplesOf("fractions", "progress-file");
const ANA = { player: "ana", list: null };
const short = (id) => ({ id, name: id, island: "beach", sections: [{ task: "dig-unit" }, { task: "dig-unit" }] });

/** Plays a short level under this id as the level screen would, for some challenges or to its end. */
function play(campaign, id, challenges = Number.POSITIVE_INFINITY) {
  const options = { level: short(id), seed: 3 };
  const state = createGame(options);
  campaign.begin(structuredClone(state));
  for (const input of solveLevel(options)) {
    if (state.current === challenges) break;
    advance(state, input);
    if (state.events.length > 0) campaign.record(structuredClone(state));
  }
  return state;
}

beforeEach(() => void stubStorage({}));

test("each child has her own stars, skills and unfinished levels", () => {
  const saves = new Saves();
  const child = chooseChild("Bia");
  const [bia, nameless] = [new Campaign(saves, child.id), new Campaign(saves, "x")];
  play(bia, "beach-1");
  play(nameless, "beach-1", 1);
  expect([bia.standing().stars, nameless.standing().stars]).toEqual([3, 0]);
  expect([progressOfChild(child.id).asked, saves.progress("x").asked]).toEqual([2, 1]);
  expect([bia.unfinished("beach-1"), nameless.unfinished("beach-1").current]).toEqual([undefined, 1]);
  expect([bia.at(), nameless.at()]).toEqual(["beach-2", "beach-1"]);

  saves.forget("x");
  expect(saves.returning().map(({ id }) => id)).toEqual([child.id]);
});

test("a tab that lost a level to another can neither write over it nor bring it back", () => {
  const [first, second] = [new Campaign(new Saves(), "ana"), new Campaign(new Saves(), "ana")];
  const stale = play(first, "beach-1", 0);
  play(second, "beach-1", 1);
  first.keep(stale);
  first.leave(stale);
  expect([first.holds(stale), first.unfinished("beach-1").current]).toEqual([false, 1]);
  play(second, "beach-1");
  first.keep(stale);
  expect(first.unfinished("beach-1")).toBeUndefined();
});

test("a teacher's list is open in its own order, has its own unfinished levels, and counts on her map", () => {
  const saves = new Saves();
  const own = new Campaign(saves, "ana");
  const listed = new Campaign(saves, "ana", { id: "5a", levels: ["beach-5", "beach-1", "beach-3"] });
  play(own, "beach-1");
  play(own, "beach-1", 1);
  expect([listed.at(), listed.unfinished("beach-1")]).toEqual(["beach-5", undefined]);
  play(listed, "beach-5");
  play(listed, "beach-3");
  expect(listed.next("beach-3")).toBe("beach-1");
  play(listed, "beach-1");
  expect([listed.next(), own.standing().stars, own.unfinished("beach-1").current]).toEqual([undefined, 9, 1]);
});

test("what she receives adds to what she has, and a name takes everything along", () => {
  const saves = new Saves();
  const [ana, nameless] = [new Campaign(saves, "ana"), new Campaign(saves, "x")];
  play(ana, "beach-1");
  play(ana, "beach-3", 1);
  play(nameless, "beach-2");
  play(nameless, "beach-3", 0);
  play(nameless, "beach-4", 1);
  play(new Campaign(saves, "x", { id: "5a", levels: ["beach-6"] }), "beach-6", 1);
  saves.move("x", "ana");
  expect(Object.keys(saves.player("ana").profile.levels)).toEqual(["beach-1", "beach-2"]);
  expect(Object.fromEntries(saves.unfinished(ANA).map(({ level, current }) => [level, current]))).toEqual({
    "beach-3": 1,
    "beach-4": 1,
  });
  expect(saves.unfinished({ ...ANA, list: "5a" })).toHaveLength(1);
  expect([saves.progress("ana").asked, saves.hasPlayed("x")]).toEqual([4, false]);
});

describe("a progress file", () => {
  const [sample] = FILES;
  const text = JSON.stringify(sample);

  test("of every version opens whole, and is written again the same", () => {
    const versions = FILES.map(({ version }) => version);
    expect(unsampledVersions(PROGRESS_FILE.upgrades, versions)).toEqual([]);
    for (const file of FILES) expect(readText(JSON.stringify(file)).belongings).toMatchObject(file.data);
    const written = fileOf(readText(text).belongings);
    expect([written.name, readText(written.text)]).toEqual(["ilhas-ana-luisa.json", readText(text)]);
  });

  test("opens after an editor has saved it", async () => {
    const edited = `\ufeff${JSON.stringify(sample, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    expect(await readFile(new Blob([edited]))).toEqual(readText(text));
  });

  const withData = (data) => JSON.stringify({ ...sample, data: { ...sample.data, ...data } });
  test.each([
    ["empty", "", "não é um arquivo"],
    ["Pingo's", JSON.stringify(samplesOf("pet", "save-file")[0]), "não é um arquivo"],
    ["cut short", text.slice(0, -9), "danificado"],
    ["with four stars", text.replace('"stars":3', '"stars":4'), "danificado"],
    ["of a later version", JSON.stringify({ ...sample, version: 99 }), "mais nova"],
    ["with a later profile", withData({ profile: { ...createProfile(), version: 99 } }), "mais nova"],
    ["with a level of later rules", withData({ unfinished: [{ rules: 99 }] }), "mais nova"],
    ["huge", " ".repeat(2_000_001), "grande demais"],
  ])("that is %s is refused with its cause", async (_, content, cause) => {
    expect((await readFile(new Blob([content]))).fault).toContain(cause);
  });

  test("that was changed is refused, or can be received", () => {
    const saves = new Saves();
    checkMutations({
      samples: [sample, JSON.parse(withData({ unfinished: [] }))],
      parse: (value) => readText(JSON.stringify(value) ?? "").belongings ?? expect.unreachable("refused"),
      isRefusal: (error) => error.message.includes("refused"),
      use(belongings) {
        saves.forget("ana");
        saves.receive("ana", belongings);
        expect(standingOf(saves.belongings("ana").profile)).toEqual(standingOf(belongings.profile));
      },
      runs: 500,
    });
  });
});
