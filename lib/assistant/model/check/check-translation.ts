import type { Finding } from "@/lib/contracts/trace";
import { languageOf } from "../../language-of";
import type { Citable } from "../citable";
import { asSeen } from "./read-markdown";
import { contains, hasAny, isChinese, isOneOf, isWord, kindOf, type Token } from "./token";
import { tokenise } from "./tokenise";

/** Only into the visitor's language, and only from a page and lines in another: the lighter check must be hard to reach. */
export function isTranslation(wording: string, sources: Citable[], language: string): boolean {
  const speaks = (text: string): string | undefined => languageOf(text)?.slice(0, 2);
  const visitors = language.slice(0, 2);
  const isForeign = ({ text, article }: Citable): boolean =>
    (speaks(asSeen(article.body.slice(0, 2_000))) ?? visitors) !== visitors && speaks(asSeen(text)) !== visitors;
  // A detector errs on short text, so a wording made of its source's words is no translation, whatever it says.
  const [page, isHan] = [tokensOf(sources), visitors === "zh"];
  const words = tokenise(wording).filter((token) => isWord(token) && token.isHan === isHan);
  const copied = words.filter((token) => contains(page, token));
  const isCopied = (isHan || (visitors === "en" && !isChinese(page))) && copied.length * 2 > words.length;
  return speaks(wording) === visitors && sources.every(isForeign) && !isCopied;
}

/** As much as code can tell across languages. What passes still needs the model's second look. */
export function checkTranslation(wording: string, sources: Citable[], language: string): Finding | undefined {
  const isRead = /^(?:en|zh)/.test(language);
  // Much of the world writes 1.500,50 and 18h30.
  const spelled = isRead
    ? wording
    : wording.replace(
        /(?<=\d)[. ](?=\d{3}\b)|(?<=\d),(?=\d\d?\b)|(?<=\d)[h時](?=\d\d)/g,
        (mark) => ({ ",": ".", h: ":", 時: ":" })[mark] ?? "",
      );
  const [worded, page] = [tokenise(spelled), tokensOf(sources)];
  const cited = sources.flatMap(({ text }) => tokenise(asSeen(text)));
  const numbersOf = ({ key }: Token): string[] => key.match(/(?<= .*)\d+(?:\.\d+)?/g) ?? [];
  const numbers = page.flatMap((token) =>
    numbersOf(token).flatMap((one) => (isOneOf(token, "#clock") ? [one, String(Number(one) % 12 || 12)] : one)),
  );
  // Chinese says "one" where English says "a". Units and numbers in words are read in those two languages only.
  const isKnown = (token: Token): boolean =>
    contains(page, token) ||
    ((isRead ? isOneOf(token, "#count #rank") : !isOneOf(token, "#address #phone #code #money")) &&
      numbersOf(token).every(
        (one) => numbers.includes(one) || ((!isRead || one === "1") && !spelled.replaceAll(",", "").includes(one)),
      ));
  const figures = worded.filter(kindOf);
  if (!figures.every(isKnown)) return "figure";
  const order = (tokens: Token[], kind: string, among: Token[]): string =>
    [
      ...new Set(tokens.filter((token) => kindOf(token) === kind && contains(among, token)).map(({ key }) => key)),
    ].join();
  const isSwapped = (kind: string): boolean => order(figures, kind, cited) !== order(cited, kind, figures);
  if (["#money", "#clock", "#span", "#share", "#phone"].some(isSwapped)) return "pairing";
  if (!isRead) return undefined;
  if (hasAny(worded, "not without except") !== hasAny(cited, "not without except")) return "negation";
  if (language !== "en" && worded.some((token) => isWord(token) && !token.isHan && !contains(page, token)))
    return "unsupported";
  const adds = (key: string): boolean => hasAny(worded, key) && !hasAny(cited, key);
  return adds("always") || (["upto", "least"].some(adds) && hasAny(cited, "upto least")) ? "qualifier" : undefined;
}

function tokensOf(sources: Citable[]): Token[] {
  return sources.flatMap(({ text, context }) => tokenise(`${asSeen(context)}. ${asSeen(text)}`));
}
