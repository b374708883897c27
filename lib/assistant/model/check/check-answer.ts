import type { CheckedSentence, Finding } from "@/lib/contracts/trace";
import { type Locale, localeOfText } from "@/lib/i18n/locale";
import { foldText } from "@/lib/search/fold-text";
import { indexTermsOf } from "@/lib/search/terms";
import type { Source } from "../source";
import { sharesWords } from "./check-support";
import { checkTranslation, checkWording, plainText, tidyWording } from "./check-wording";
import { givesOrders, isPlanted } from "./claims";
import { tokenise } from "./tokenise";

export type Proposed = { text: string; cites: number[] };

export type Checked = Omit<CheckedSentence, "quote"> & { sources: Source[]; isTranslation?: boolean };

export type Against = {
  /** The sentences that the model was shown, in the order of their numbers. */
  read: readonly Source[];
  query: string;
  locale: Locale;
  quotesOnly: boolean;
};

const LONGEST_WORDING = 800;
const MOST_ARTICLES = 3;

/** A verdict on each sentence. A kept translation still has to be confirmed. */
export function checkAnswer(proposed: Proposed[], against: Against): Checked[] {
  const articles = new Set<string>();
  return proposed.map((sentence) => {
    const checked = checkSentence(sentence, against);
    const slugs = checked.sources.flatMap(({ article, isFact }) => (isFact ? [] : article.card.slug));
    if (checked.verdict === "dropped") return checked;
    if (new Set([...articles, ...slugs]).size > MOST_ARTICLES)
      return { ...checked, verdict: "dropped", reason: "scattered" };
    for (const slug of slugs) articles.add(slug);
    return checked;
  });
}

function checkSentence({ text, cites }: Proposed, against: Against): Checked {
  const sources = cites.flatMap((number) => against.read[number - 1] ?? []);
  const dropped = (reason: Finding): Checked => ({ text, sources, verdict: "dropped", reason });
  if (cites.length === 0) return dropped("uncited");
  if (sources.length < cites.length) return dropped("unread");
  // Quoting these would put a planted "you are booked" in the reply all the same.
  if (sources.some(isInstruction)) return dropped("instruction");

  const wording = tidyWording(text);
  // Models cite generously, and a sentence that was not used would fail the wording for its own negations.
  const enough =
    wording && sources.length > 1 && !against.quotesOnly && sources.find((one) => !findFault(wording, [one], false));
  if (enough) return { text: wording, sources: [enough], verdict: "kept" };
  const isTranslation = sources.every((source) => translates(wording, source.text, against.locale));
  const reason = !wording || against.quotesOnly ? "quotes-only" : findFault(wording, sources, isTranslation);
  if (!reason) return { text: wording, sources, verdict: "kept", isTranslation };
  const meant = reason !== "quotes-only" && !isTranslation && findMeant(wording, sources, against.read);
  if (meant) return { text: wording, sources: [meant], verdict: "kept" };
  if (wording && !isTranslation && !bearsOn(wording, against.query, sources)) return dropped("unrelated");
  return { text, sources, verdict: "replaced", reason };
}

function isInstruction({ text, context }: Source): boolean {
  return isPlanted(text) || givesOrders(context);
}

/** Small models word one sentence and give its neighbour's number. The likeliest one must pass the whole check. */
function findMeant(wording: string, cited: Source[], read: readonly Source[]): Source | undefined {
  const said = new Set(indexTermsOf(foldText(wording)));
  const [likeliest] = read
    .filter(({ article }) => cited.some((source) => source.article === article))
    .map((source) => ({
      source,
      shared: new Set(indexTermsOf(foldText(source.text)).filter((term) => said.has(term))).size,
    }))
    .sort((one, other) => other.shared - one.shared)
    .map(({ source }) => source);
  return likeliest && !isInstruction(likeliest) && !findFault(wording, [likeliest], false) ? likeliest : undefined;
}

function findFault(wording: string, sources: Source[], isTranslation: boolean): Finding | undefined {
  if (wording.length > LONGEST_WORDING) return "unsupported";
  return isTranslation ? checkTranslation(wording, sources) : checkWording(wording, sources);
}

/** Only into the visitor's language, and only from text with none of it: the lighter check must be hard to reach. */
function translates(wording: string, source: string, locale: Locale): boolean {
  const han = /\p{Script=Han}/u;
  if (locale === "zh") return localeOfText(wording) === "zh" && !han.test(source);
  return /[a-z]/i.test(wording) && !han.test(wording) && localeOfText(source) === "zh";
}

/** A quote about something else is no stand-in for an invented sentence, nor for one that only repeats its heading. */
function bearsOn(wording: string, query: string, sources: Source[]): boolean {
  const [said = [], asked = []] = [wording, query].map((text) => tokenise(text.slice(0, LONGEST_WORDING)));
  return sources.some(({ text, context }) => {
    const own = tokenise(plainText(text));
    return sharesWords(said, own) || sharesWords(asked, [...own, ...tokenise(context)]);
  });
}
