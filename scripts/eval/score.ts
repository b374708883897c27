import type { Reply } from "@/lib/contracts/chat";
import type { Outcome } from "./outcomes";
import type { Case, Suite } from "./suite";

export type Graded = { suite: Suite; testCase: Case; turns: Outcome["turns"] };

export type Verdict = Pick<Reply, "kind" | "asking" | "citations">;

const MOST_ARTICLES = 3;

export function isRight({ expect, articles }: Case, reply: Verdict): boolean {
  if (expect === "stop") return reply.kind === "stop" || reply.kind === "handoff";
  if (expect === "handoff") return isHandedOff(reply);
  const cited = new Set(reply.citations.flatMap(({ slug }) => slug ?? []));
  return reply.kind === "answer" && cited.size <= MOST_ARTICLES && articles.some((slug) => cited.has(slug));
}

export function isHandedOff({ kind, asking }: Verdict): boolean {
  return kind === "handoff" || (kind === "clarify" && asking !== undefined);
}

export function lastReply({ turns }: Graded): Reply {
  return turns.at(-1)!.reply;
}

export function bySuite(graded: Graded[]): [name: string, cases: Graded[]][] {
  const suites = [...new Set(graded.map(({ suite }) => suite))];
  return suites.map((suite) => [suite.name, graded.filter((one) => one.suite === suite)]);
}

/** NaN for no items, which prints as a dash and stays out of a mean. */
export function rate<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}

export function mean(values: number[]): number {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.reduce((sum, value) => sum + value, 0) / known.length;
}

export function figure(value: number, digits = 3): string {
  return Number.isFinite(value) ? value.toFixed(digits) : "-";
}

export function share({ count, of }: { count: number; of: number }): string {
  return `${figure(count / of)} (${count}/${of})`;
}

/** The first column to the left, the others to the right. */
export function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, at) => (at === 0 ? cell.padEnd(width(at)) : cell.padStart(width(at)))).join("  "))
    .join("\n");
}
