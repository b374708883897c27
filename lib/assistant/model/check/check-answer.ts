import { setImmediate } from "node:timers/promises";
import type { CheckedSentence, Finding } from "@/lib/contracts/trace";
import { foldText } from "@/lib/search/fold-text";
import { indexTermsOf } from "@/lib/search/terms";
import { type Citable, surroundingsOf } from "../citable";
import { checkForm, tidyWording } from "./check-form";
import { checkTranslation, isTranslation } from "./check-translation";
import { checkWording, type Conversation } from "./check-wording";
import { guessFirm } from "./guess-firm";
import { givesOrders, isPlanted } from "./planted-text";
import { isWord } from "./token";
import { tokenise } from "./tokenise";

export type Proposed = { text: string; cites: number[] };

export type Checked = Omit<CheckedSentence, "quote"> & { sources: Citable[]; isTranslation?: boolean };

export type Against = {
  /** The sentences that the model was shown, in the order of their numbers. */
  read: readonly Citable[];
  query: string;
  /** The visitor's, as `languageOf` names it. */
  language: string;
  siteName: string;
  quotesOnly: boolean;
};

const WE = /\b(?:we|our|us)\b|我们/i;
const MOST_ARTICLES = 3;
/** Comparing holds the event loop, so an answer's work is bounded, in pairs of tokens. What is left over is quoted. */
const WORK = { most: 120_000, perCharacter: 8 };
/** How many of a wording's words an uncited line must hold to be taken for the one that was meant. */
const MEANT = { least: 3, share: 0.6 };

/** A kept translation still has to be confirmed. */
export async function checkAnswer(proposed: Proposed[], against: Against): Promise<Checked[]> {
  const articles = new Set<string>();
  const guessed = guessFirm(against.read);
  const asked = tokenise(against.query.slice(0, 500));
  const budget = { left: WORK.most };
  let known = asked;
  const verdicts: Checked[] = [];
  for (const sentence of proposed) {
    // Other visitors' turns go on between sentences.
    await setImmediate();
    // A guess may be wrong, so it only reads "we".
    const firm = tokenise(against.siteName || (WE.test(sentence.text) ? guessed : "")).filter(isWord);
    const checked = checkSentence(sentence, { ...against, known, firm, budget });
    const slugs =
      checked.verdict === "dropped" ? [] : checked.sources.flatMap((one) => (one.isFact ? [] : one.article.card.slug));
    const isScattered = new Set([...articles, ...slugs]).size > MOST_ARTICLES;
    verdicts.push(isScattered ? { ...checked, verdict: "dropped", reason: "scattered" } : checked);
    if (isScattered) continue;
    for (const slug of slugs) articles.add(slug);
    // The next sentence may say "it" for what this one has named.
    if (checked.verdict === "kept") known = [...asked, ...tokenise(checked.text)];
  }
  return verdicts;
}

function checkSentence({ text, cites }: Proposed, against: Against & Conversation): Checked {
  const sources = cites.flatMap((number) => against.read[number - 1] ?? []);
  if (cites.length === 0) return { text, sources, verdict: "dropped", reason: "uncited" };
  if (sources.length < cites.length) return { text, sources, verdict: "dropped", reason: "unread" };
  const asCited = checkAgainst(text, sources, against);
  if (asCited.verdict === "kept" || asCited.reason === "instruction" || against.budget.left < 0) return asCited;
  // Models cite one line of an address or a price list, and word its neighbours too.
  const widened = checkAgainst(text, [...sources, ...neighboursOf(sources, against.read)], against);
  if (widened.verdict === "kept" && !widened.isTranslation) return widened;
  const meant = sentenceMeant(text, sources, against.read);
  return meant ? checkAgainst(text, [meant], against) : asCited;
}

function checkAgainst(text: string, sources: Citable[], against: Against & Conversation): Checked {
  const { query, language, quotesOnly } = against;
  const failed = (verdict: Checked["verdict"], reason: Finding): Checked => ({ text, sources, verdict, reason });
  // Quoting these would put a planted "you are booked" in the reply all the same.
  if (sources.some((one) => isPlanted(one.text) || givesOrders(one.context))) return failed("dropped", "instruction");

  const wording = tidyWording(text);
  if (!wording) return failed("replaced", "quotes-only");
  const size = sources.reduce((sum, one) => sum + one.text.length + one.context.length + 50, wording.length);
  if ((against.budget.left -= size * WORK.perCharacter) < 0) return failed("replaced", "layout");
  const barred = quotesOnly ? "quotes-only" : checkForm(wording);
  const compared = barred ?? checkWording(wording, sources, against);
  if (typeof compared !== "string") return { text: wording, sources: compared, verdict: "kept" };
  if (isTranslation(wording, sources, language)) {
    const fault = barred ?? checkTranslation(wording, sources, language);
    return fault ? failed("replaced", fault) : { text: wording, sources, verdict: "kept", isTranslation: true };
  }
  // A quote about something else is no stand-in for an invented sentence, nor for one that only repeats its heading.
  const bearsOn = (one: Citable): boolean =>
    shared(termsOf(wording), one.text) + shared(termsOf(query), `${one.text} ${one.context}`) > 0;
  return sources.some(bearsOn) ? failed("replaced", compared) : failed("dropped", "unrelated");
}

function neighboursOf(sources: Citable[], read: readonly Citable[]): Citable[] {
  const lines = sources.flatMap((source) => {
    const { headings, labels, previous, next } = surroundingsOf(source);
    return [headings.at(-1), ...labels, previous, next];
  });
  return read.filter((one) => !sources.includes(one) && lines.includes(one.sentence) && !isPlanted(one.text));
}

/** Small models word a line that they were shown, and then number their own sentences 1, 2, 3 in place of citing. */
function sentenceMeant(wording: string, cited: Citable[], read: readonly Citable[]): Citable | undefined {
  const terms = termsOf(wording);
  const counts = read.map(({ text }) => shared(terms, text));
  const best = Math.max(...counts);
  const asCited = shared(terms, cited.map(({ text, context }) => `${text} ${context}`).join(" "));
  const needed = Math.max(MEANT.least, terms.size * MEANT.share, asCited + 1);
  return best >= needed ? read[counts.indexOf(best)] : undefined;
}

function shared(terms: Set<string>, text: string): number {
  return [...termsOf(text)].filter((term) => terms.has(term)).length;
}

function termsOf(text: string): Set<string> {
  return new Set(indexTermsOf(foldText(text.slice(0, 1_000))));
}
