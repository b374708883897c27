import { z } from "zod";
import type { Sentence } from "@/lib/search/cut-passages";
import { foldText } from "@/lib/search/fold-text";
import type { Article } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";
import { indexTermsOf } from "@/lib/search/terms";

/** The sentences on either side of a passage, and those elsewhere in its article that could be taken for it. */
export const surroundings = z.object({ before: z.string(), after: z.string(), lookalikes: z.array(z.string()) });

export type Tie = { quote: string; surroundings: z.output<typeof surroundings> };

/** From `first` to `last`, both included, among all of an article's sentences. */
type Run = { first: number; last: number };

/** A rewritten passage must share some words with the old one, and the more the fewer neighbours it has kept. */
const FOLLOWED = { leastShared: 0.15, eachNeighbour: 0.15, least: 0.5 };
const LOOKALIKES = { leastShared: 0.2, most: 50 };
const LONGEST_PARAGRAPH = 600;
const SENTENCES_ADDED = 3;

/** Ties an answer to the sentences that the quote touches. Undefined if the article does not hold it. */
export function tieTo(article: Article, quote: string): Tie | undefined {
  const text = new Text(article);
  const [run] = text.runsHolding(quote);
  return run && text.tieOf(text.widened(run));
}

/** Where the passage stands after any edits, and the tie that will find it next time. Undefined once it is gone. */
export function followPassage(article: Article, tie: Tie): { sentences: Sentence[]; tie: Tie } | undefined {
  const text = new Text(article);
  const found = unchanged(text, tie) ?? rewritten(text, tie);
  if (!found) return undefined;
  const run = text.widened(found);
  return { sentences: text.sentences.slice(run.first, run.last + 1), tie: text.tieOf(run) };
}

/** The same words may stand twice, as one price under two headings. The twin must not take over from an edited one. */
function unchanged(text: Text, tie: Tie): Run | undefined {
  const kept = (run: Run): number => text.neighboursKept(run, tie);
  const [best] = text.runsHolding(tie.quote).sort((one, other) => kept(other) - kept(one));
  const hadTwin = best && tie.surroundings.lookalikes.includes(text.at(best.first));
  return best && (!hadTwin || kept(best) > 0) ? best : undefined;
}

/** Only text that is new since the tie was made can be the passage rewritten. */
function rewritten(text: Text, tie: Tie): Run | undefined {
  const { before, after, lookalikes } = tie.surroundings;
  const old = new Set([before, after, ...lookalikes]);
  const wanted = termsIn(tie.quote);
  const longest = tie.quote.split(/[.!?。！？\n]+/).length + SENTENCES_ADDED;
  let best: (Run & { score: number }) | undefined;
  for (let first = 0; first < text.sentences.length; first++) {
    const terms = new Set<string>();
    for (let last = first; last < Math.min(text.sentences.length, first + longest); last++) {
      if (old.has(text.at(last)) && !tie.quote.includes(text.at(last))) break;
      for (const term of text.termsAt(last)) terms.add(term);
      const shared = overlap(wanted, terms);
      const score = shared + FOLLOWED.eachNeighbour * text.neighboursKept({ first, last }, tie);
      const isNew = first < last || !old.has(text.at(last));
      if (isNew && shared >= FOLLOWED.leastShared && score >= (best?.score ?? FOLLOWED.least))
        best = { first, last, score };
    }
  }
  return best;
}

const termsOfSentences = new WeakMap<Sentence, Set<string>>();

class Text {
  readonly sentences: Sentence[];
  private readonly body: string;

  constructor({ passages, body }: Article) {
    this.sentences = passages.flatMap(({ sentences }) => sentences);
    this.body = body;
  }

  /** Empty beyond either end. */
  at(place: number): string {
    const sentence = this.sentences[place];
    return sentence ? this.body.slice(sentence.start, sentence.end) : "";
  }

  termsAt(place: number): Set<string> {
    const sentence = this.sentences[place]!;
    if (!termsOfSentences.has(sentence)) termsOfSentences.set(sentence, termsIn(this.at(place)));
    return termsOfSentences.get(sentence)!;
  }

  runsHolding(quote: string): Run[] {
    const runs: Run[] = [];
    for (
      let at = this.body.indexOf(quote);
      at >= 0 && runs.length < LOOKALIKES.most;
      at = this.body.indexOf(quote, at + 1)
    ) {
      const first = this.sentences.findIndex(({ end }) => end > at);
      const last = this.sentences.findLastIndex(({ start }) => start < at + quote.length);
      if (first >= 0 && first <= last) runs.push({ first, last });
    }
    return runs;
  }

  /** To the end of its paragraph, where an owner adds "except on Sundays". */
  widened({ first, last }: Run): Run {
    const { start } = this.sentences[first]!;
    let end = last;
    while (this.sentences[end + 1]?.opens === false && this.sentences[end + 1]!.end - start <= LONGEST_PARAGRAPH) end++;
    return { first, last: end };
  }

  neighboursKept({ first, last }: Run, { surroundings: { before, after } }: Tie): number {
    return Number(this.at(first - 1) === before) + Number(this.at(last + 1) === after);
  }

  tieOf({ first, last }: Run): Tie {
    const quote = this.body.slice(this.sentences[first]!.start, this.sentences[last]!.end);
    const wanted = termsIn(quote);
    const lookalikes = this.sentences
      .map((_, place) => ({ place, shared: place < first || place > last ? overlap(wanted, this.termsAt(place)) : 0 }))
      .filter(({ shared }) => shared >= LOOKALIKES.leastShared)
      .sort((one, other) => other.shared - one.shared)
      .slice(0, LOOKALIKES.most)
      .map(({ place }) => this.at(place));
    return { quote, surroundings: { before: this.at(first - 1), after: this.at(last + 1), lookalikes } };
  }
}

function termsIn(markdown: string): Set<string> {
  return new Set(indexTermsOf(foldText(plainText(markdown))));
}

/** Dice's coefficient. */
function overlap(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const term of other) if (one.has(term)) shared++;
  return (2 * shared) / Math.max(1, one.size + other.size);
}
