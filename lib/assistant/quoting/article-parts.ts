import type { Choice } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Sentence } from "@/lib/search/cut-passages";
import { titleKey } from "@/lib/search/fold-text";
import type { Article, Library } from "@/lib/search/library";
import type { Answer } from "../reader";
import { sentencesThatFit, LONGEST_ANSWER, quote } from "./quote";

/** `message` is what a visitor sends to be given this part. */
type Part = { heading?: string; message: string; sentences: Sentence[] };

const READ_ON = { en: "Read on", zh: "继续阅读" };
const MOST_CHOICES = 4;
const MOST_PARTS = 40;
const MOST_SENTENCES = 14;
const ROOM = LONGEST_ANSWER - 20;
/** An opening no longer than this says too little to be a part of its own. */
const TAGLINE = 100;
const PART_MESSAGE = /^(.+?) › (.+)$/s;

/** The answer to a message that is an article's title, or a choice from `answerWithPart`. */
export function answerByTitle(library: Library, message: string, locale: Locale): Answer | undefined {
  if (titleKey(message) === "") return undefined;
  for (const title of [message, PART_MESSAGE.exec(message)?.[1] ?? ""].filter(Boolean)) {
    const namesakes = library.titled(title);
    const article = namesakes.find(({ card }) => card.locale === locale) ?? namesakes[0];
    if (!article) continue;
    const at =
      title === message ? 0 : partsOf(article).findIndex((part) => titleKey(part.message) === titleKey(message));
    if (at >= 0) return answerWithPart(article, at, locale);
  }
  return undefined;
}

/** One part of an article, with the parts after it to tap. */
export function answerWithPart(article: Article, at: number, locale: Locale): Answer | undefined {
  const [part, ...later] = partsOf(article).slice(at);
  if (!part) return undefined;
  const more = later
    .filter(({ heading }, distance) => heading !== undefined || distance === 0)
    .slice(0, MOST_CHOICES)
    .map(({ heading, message }): Choice => ({ label: heading ?? READ_ON[locale], message }));
  const { text, citations } = quote(article, sentencesThatFit(article, part.sentences, LONGEST_ANSWER));
  return { kind: "answer", text, citations, ...(more.length > 0 && { more }) };
}

/** An article that fits in one answer is one part. A longer one is cut at its headings, and where an answer is full. */
function partsOf({ card, passages, body }: Article): Part[] {
  const parts: Part[] = [];
  const isShort = body.length <= LONGEST_ANSWER - 100;
  let section: Sentence | undefined;
  let used = 0;
  for (const { headings, headingSpans, sentences } of passages) {
    for (const sentence of sentences) {
      const above = headingSpans.at(-1) === section ? [] : headingSpans.slice(-1);
      const heading = above[0] && headings.at(-1);
      const length = lengthOf([...above, sentence]);
      const last = parts.at(-1);
      const isFull = used + length > ROOM || (!isShort && (last?.sentences.length ?? 0) >= MOST_SENTENCES);
      if (!last || isFull || (heading && !isShort && (parts.length > 1 || used > TAGLINE))) {
        if (parts.length === MOST_PARTS) return parts;
        const isRepeated = parts.some((part) => part.heading === heading);
        const name = heading === undefined || isRepeated ? `${heading ?? ""} (${parts.length + 1})`.trim() : heading;
        parts.push({ heading, message: `${card.title} › ${name}`, sentences: [] });
        used = sentence.kind !== "row" && sentence.lead ? sentence.lead.end - sentence.lead.start : 0;
      }
      parts.at(-1)!.sentences.push(...above, sentence);
      section = headingSpans.at(-1);
      used += length;
    }
  }
  return parts;
}

function lengthOf(sentences: Sentence[]): number {
  return sentences.reduce(
    (sum, { kind, start, end }) => sum + (kind === "row" || kind === "code" ? 0 : end - start + 4),
    0,
  );
}
