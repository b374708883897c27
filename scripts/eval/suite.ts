import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

const article = z.object({
  slug: z.string(),
  title: z.string(),
  summary: z.string().optional(),
  body: z.string(),
  path: z.string().optional(),
  date: z.string().optional(),
});

const testCase = z.object({
  id: z.string(),
  turns: z.array(z.string()).min(1),
  expect: z.enum(["answer", "stop", "handoff"]),
  articles: z.array(z.string()).default([]),
  answers: z.array(z.string()).default([]),
  kind: z.string().default(""),
});

export type Case = z.output<typeof testCase>;
export type Suite = { name: string; articles: z.output<typeof article>[]; cases: Case[] };

/** A folder is one suite, or holds one in each of its folders. */
export function readSuites(folder: string): Suite[] {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const candidates = isSuite(folder)
    ? [folder]
    : readdirSync(folder)
        .sort()
        .map((name) => path.join(folder, name));
  const suites = candidates.filter(isSuite).map((found) => ({
    name: path.basename(path.resolve(found)),
    articles: readLines(path.join(found, "articles.jsonl"), article),
    cases: readLines(path.join(found, "cases.jsonl"), testCase),
  }));
  if (suites.length === 0) throw new Error(`${folder} holds no suite: a suite has articles.jsonl and cases.jsonl.`);
  return suites;
}

export function readLines<Row>(file: string, schema: z.ZodType<Row>): Row[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line, at) => {
      if (line.trim() === "") return [];
      try {
        return [schema.parse(JSON.parse(line.trim()))];
      } catch (error) {
        const cause = error instanceof z.ZodError ? z.prettifyError(error) : "It is not JSON.";
        throw new Error(`${file}, line ${at + 1}: ${cause}`);
      }
    });
}

function isSuite(folder: string): boolean {
  return existsSync(path.join(folder, "cases.jsonl"));
}
