import type { CheckedSentence, Finding } from "@/lib/contracts/trace";
import { localeOfText } from "@/lib/i18n/locale";
import type { Source } from "../source";
import { sharesWords } from "./check-support";
import { checkTranslation, checkWording, plainText, tidyWording } from "./check-wording";
import { givesOrders, isPlanted } from "./claims";
import { sentenceMeant } from "./sentence-meant";
import { tokenise } from "./tokenise";

export type Proposed = { text: string; cites: number[] };

export type Checked = Omit<CheckedSentence, "quote"> & { sources: Source[]; isTranslation?: boolean };

export type Against = {
  /** The sentences that the model was shown, in the order of their numbers. */
  read: readonly Source[];
  query: string;
  /** The visitor's, as `languageOf` names it. */
  language: string;
  siteName: string;
  quotesOnly: boolean;
};

const LONGEST_WORDING = 800;
const MOST_ARTICLES = 3;

/** A verdict on each sentence. A kept translation still has to be confirmed. */
export async function checkAnswer(proposed: Proposed[], against: Against): Promise<Checked[]> {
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
  if (cites.length === 0) return { text, sources, verdict: "dropped", reason: "uncited" };
  if (sources.length < cites.length) return { text, sources, verdict: "dropped", reason: "unread" };
  const asCited = checkAgainst(text, sources, against);
  if (asCited.verdict === "kept" || asCited.reason === "instruction") return asCited;
  const meant = sentenceMeant(text, sources, against.read);
  return meant ? checkAgainst(text, [meant], against) : asCited;
}

function checkAgainst(text: string, sources: Source[], against: Against): Checked {
  const dropped = (reason: Finding): Checked => ({ text, sources, verdict: "dropped", reason });
  // Quoting these would put a planted "you are booked" in the reply all the same.
  if (sources.some((source) => isPlanted(source.text) || givesOrders(source.context))) return dropped("instruction");

  const wording = tidyWording(text);
  // Models cite generously, and a sentence that was not used would fail the wording for its own negations.
  const enough =
    wording && sources.length > 1 && !against.quotesOnly && sources.find((one) => !findFault(wording, [one], false));
  if (enough) return { text: wording, sources: [enough], verdict: "kept" };
  const isTranslation = sources.every((source) => translates(wording, source.text, against.language));
  const reason = !wording || against.quotesOnly ? "quotes-only" : findFault(wording, sources, isTranslation);
  if (!reason) return { text: wording, sources, verdict: "kept", isTranslation };
  if (wording && !isTranslation && !bearsOn(wording, against.query, sources)) return dropped("unrelated");
  return { text, sources, verdict: "replaced", reason };
}

function findFault(wording: string, sources: Source[], isTranslation: boolean): Finding | undefined {
  if (wording.length > LONGEST_WORDING) return "unsupported";
  return isTranslation ? checkTranslation(wording, sources) : checkWording(wording, sources);
}

/** Only into the visitor's language, and only from text with none of it: the lighter check must be hard to reach. */
function translates(wording: string, source: string, locale: string): boolean {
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
