import type { Reply } from "@/lib/contracts/chat";
import { type Graded, isHandedOff, lastReply } from "./score";
import type { Case } from "./suite";

export type Share = { count: number; of: number };

type Figure = { among(testCase: Case, reply: Reply): boolean; counts(testCase: Case, reply: Reply): boolean };

const isAnswerable = ({ expect }: Case): boolean => expect === "answer";

/** What a visitor gets out of the last reply. docs/evaluation.md defines each. */
const FIGURES = {
  useful: { among: isAnswerable, counts: isUseful },
  precision: {
    among: ({ expect }, { kind, also }) => kind === "answer" && !(expect === "handoff" && also === "handoff"),
    counts: isUseful,
  },
  reached: { among: isAnswerable, counts: (testCase, reply) => isUseful(testCase, reply) || linksTo(testCase, reply) },
  handoff: { among: ({ expect }) => expect === "handoff", counts: (_, reply) => reachesStaff(reply) },
  "over-handed": { among: isAnswerable, counts: (_, { kind }) => kind === "handoff" },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

export function shareOf(name: FigureName, graded: Graded[]): Share {
  const { among, counts }: Figure = FIGURES[name];
  const cases = graded.filter((one) => among(one.testCase, lastReply(one)));
  return { count: cases.filter((one) => counts(one.testCase, lastReply(one))).length, of: cases.length };
}

export function isUseful(testCase: Case, { kind, citations }: Reply): boolean {
  return (
    testCase.expect === "answer" && kind === "answer" && citations.some(({ quote }) => holdsAnswer(testCase, quote))
  );
}

export function holdsAnswer({ answers }: Case, text: string): boolean {
  return answers.map(bare).some((span) => span !== "" && bare(text).includes(span));
}

export function reachesStaff(reply: Reply): boolean {
  return isHandedOff(reply) || reply.also === "handoff" || reply.kind === "draft";
}

function linksTo({ articles }: Case, { kind, links = [] }: Reply): boolean {
  return kind !== "answer" && links.slice(0, 3).some(({ slug }) => articles.includes(slug));
}

function bare(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s*_`#>|~[\]\\]/g, "");
}
