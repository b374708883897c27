import { expect, test } from "vitest";
import { FIGURE_NAMES, shareOf } from "./figures";
import { floorOption, missedFloors } from "./floors";
import { reportWrong } from "./report-figures";

const suite = { name: "site", articles: [], cases: [] };
const graded = (wanted: string, reply: object): any => ({
  suite,
  testCase: { id: "one", turns: ["How much?"], expect: wanted, articles: ["fees"], answers: ["£60 a Visit"] },
  turns: [{ reply: { text: "", citations: [], ...reply } }],
});
const quoting = (quote: string) => ({ kind: "answer", text: quote, citations: [{ slug: "fees", quote }] });
const linking = (kind: string, ...slugs: string[]) => ({ kind, links: slugs.map((slug) => ({ slug })) });

const CASES = [
  graded("answer", quoting("It is **£６０** a\nvisit.")),
  graded("answer", quoting("Fees are due on the day.")),
  graded("answer", linking("answer", "fees")),
  graded("answer", linking("stop", "a", "b", "fees")),
  graded("answer", linking("handoff", "a", "b", "c", "fees")),
  graded("stop", quoting("It is £60 a visit.")),
  graded("handoff", { ...quoting("It is £60 a visit."), also: "handoff" }),
  graded("handoff", quoting("It is £60 a visit.")),
  graded("handoff", { kind: "draft" }),
  graded("handoff", { kind: "clarify", asking: "time" }),
];

test("each figure counts its own cases", () => {
  expect(Object.fromEntries(FIGURE_NAMES.map((name) => [name, Object.values(shareOf(name, CASES))]))).toEqual({
    useful: [1, 5],
    precision: [1, 5],
    reached: [2, 5],
    handoff: [3, 4],
    "over-handed": [1, 5],
  });
  expect(reportWrong(CASES).match(/^one: /gm)).toHaveLength(6);
  expect(reportWrong(CASES)).toContain("Fees are due on the day.");
});

test("a floor is missed by a worse figure, and by one with no cases", () => {
  const floors = [
    ...floorOption("least")("useful=0.2", floorOption("least")("handoff=0.8")),
    ...floorOption("most")("over-handed=0.1"),
  ];
  expect(missedFloors(floors, CASES)).toEqual([
    "handoff is 0.750, and must be at least 0.8.",
    "over-handed is 0.200, and must be at most 0.1.",
  ]);
  expect(missedFloors(floors, [])).toHaveLength(3);
  for (const bad of ["useful", "useful=80", "speed=0.5"]) expect(() => floorOption("least")(bad)).toThrow("NAME=SHARE");
});
