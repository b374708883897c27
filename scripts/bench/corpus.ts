import { localeOfText } from "@/lib/contracts/locale";
import { readSuites } from "@/scripts/eval/suite";

export type BenchArticle = { slug: string; title: string; body: string };
export type Corpus = { articles(count: number): BenchArticle[]; nextQuestion(): string };

const OPENINGS = {
  en: [
    "",
    "Quick question: ",
    "Please tell me: ",
    "I was wondering: ",
    "One more thing: ",
    "Sorry, ",
    "Just to check: ",
    "Hi, ",
  ],
  zh: ["", "请问", "想问一下，", "再问一个，", "不好意思，", "麻烦问下，", "确认一下，", "你好，"],
};

/** Real articles and questions from evaluation suites, varied to reach any size. */
export function readCorpus(folder: string): Corpus {
  const suites = readSuites(folder);
  const originals = mixed(suites.flatMap(({ articles }) => articles));
  const turns = suites.flatMap(({ cases }) => cases.flatMap((each) => each.turns));
  const questions = mixed([...new Set(turns)]);
  let asked = 0;
  return {
    articles: (count) => Array.from({ length: count }, (_, index) => variant(originals, index)),
    nextQuestion() {
      const question = at(questions, asked);
      const pass = Math.floor(asked++ / questions.length);
      return at(OPENINGS[localeOfText(question)], pass) + question;
    },
  };
}

/** Past the originals, the same sentences in another order. Every word grows ten times as common, the hard case for an index. */
function variant(originals: BenchArticle[], index: number): BenchArticle {
  const { title, body } = at(originals, index);
  const edition = Math.floor(index / originals.length);
  if (edition === 0) return { slug: `article-${index}`, title, body };
  const sentences = body.split(/(?<=[。！？]|[.!?] |\n\n)/);
  const cut = (edition * 7) % sentences.length;
  return {
    slug: `article-${index}`,
    title: `${title} (${edition + 1})`,
    body: [...sentences.slice(cut), "\n\n", ...sentences.slice(0, cut)].join(""),
  };
}

/** A fixed shuffle, so that any stretch holds all the suites. */
function mixed<Item>(items: Item[]): Item[] {
  return items
    .map((item, index) => ({ item, order: Math.imul(index + 1, 0x9e3779b1) }))
    .sort((one, other) => one.order - other.order)
    .map(({ item }) => item);
}

function at<Item>(items: Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error("The folder holds no suites.");
  return item;
}
