// Rebuilds lib/search/data/*-words.json. The sources and the command are in docs/evaluation.md.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { stemmer } from "stemmer";
import type { WordClass } from "@/lib/search/word-frequency";

type Entry = { word: string; wordClass: WordClass; perBillion: number };

const [subtlexFile = "", brillFile = "", jiebaFile = ""] = process.argv.slice(2);
write("english", await englishEntries());
write("chinese", chineseEntries());

async function englishEntries(): Promise<Entry[]> {
  const counts = JSON.parse(readFileSync(subtlexFile, "utf8")) as { word: string; count: number }[];
  const { brill } = (await import(pathToFileURL(brillFile).href)) as { brill: Record<string, string[]> };
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const stemCounts = new Map<string, number>();
  for (const { word, count } of counts) stemCounts.set(stemmer(word), (stemCounts.get(stemmer(word)) ?? 0) + count);
  return counts
    .filter(({ word, count }) => count >= 12 && /^[a-z]{2,}$/i.test(word))
    .map(({ word }) => ({
      word: word.toLowerCase(),
      wordClass: englishClass(word, Object.hasOwn(brill, word) ? brill[word]?.[0] : undefined),
      perBillion: (1e9 * (stemCounts.get(stemmer(word)) ?? 0)) / total,
    }));
}

function englishClass(word: string, tag = "NN"): WordClass {
  if (/^[A-Z]/.test(word)) return "name";
  // FW is a foreign word: "karaoke", "pro".
  if (tag.startsWith("NN") || tag === "FW") return "thing";
  if (tag.startsWith("VB")) return "action";
  return tag.startsWith("JJ") || tag === "CD" ? "quality" : "filler";
}

function chineseEntries(): Entry[] {
  const rows = readFileSync(jiebaFile, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const total = rows.reduce((sum, [, count]) => sum + Number(count), 0);
  return rows
    .filter(([word = "", count]) => Number(count) >= 60 && /^\p{Script=Han}{1,4}$/u.test(word))
    .map(([word = "", count, tag = ""]) => ({
      word,
      wordClass: chineseClass(tag),
      perBillion: (1e9 * Number(count)) / total,
    }));
}

function chineseClass(tag: string): WordClass {
  if (/^n[rstz]/.test(tag)) return "name";
  if (/^(n|vn|an|j|s|t)/.test(tag)) return "thing";
  if (tag.startsWith("v")) return "action";
  return /^[cdeopqruy]/.test(tag) ? "filler" : "quality";
}

/** Grouped as "class zipf", to half a step of the Zipf scale (log10 of uses per billion words). */
function write(language: string, entries: Entry[]): void {
  const groups: Record<string, string[]> = {};
  for (const { word, wordClass, perBillion } of entries) {
    (groups[`${wordClass} ${Math.round(2 * Math.log10(perBillion)) / 2}`] ??= []).push(word);
  }
  const lines = Object.keys(groups)
    .sort()
    .map((group) => [group, groups[group]?.sort().join(" ")]);
  writeFileSync(`lib/search/data/${language}-words.json`, `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
}
