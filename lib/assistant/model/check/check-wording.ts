import type { Finding } from "@/lib/contracts/trace";
import { localeOfText } from "@/lib/i18n/locale";
import { type Cited, figuresKeepTheirPlace, hasUnknownFigure } from "./check-figures";
import { keepsNegations, keepsQualifiers } from "./check-qualifiers";
import { isSupported, omitsTooMuch } from "./check-support";
import { mentionsAction } from "./claims";
import { keysOf, kindOf, type Token } from "./token";
import { tokenise } from "./tokenise";

/** A sentence as it is stored, and the headings above it. */
export type CitedText = { text: string; context: string };

const MARKUP = /[<>`[\]{}\\|\p{Cf}\p{Co}]|(?!\s)\p{Cc}|&#?\w+;|~~|\b(?:javascript|data|vbscript):\S/iu;
const TABLE_OR_CODE = /^\s*(?:\||```|~~~)|\|.*\||~~/m;
/** Whether the yes or no is right depends on the question, which the cited text cannot vouch for. */
const YES_OR_NO =
  /^(?:(?:yes|no|sure|of course|certainly|absolutely)(?:,? (?:you|we|it|they|there) (?:can|do|does|is|are)(?:n?['’]t)?(?=[.!]))?\s*[,!.:—–]|(?:当然|(?:当然|不)?(?:是|对|好|行|会|能|可以|需要|支持)的?|有的?|没有|没问题|不用|不)[，,！!。])\s*(?=\S)/i;

/** The sentence as it would be shown, with no emphasis and no leading yes or no. */
export function tidyWording(text: string): string {
  const plain = text
    .replace(/\*\*|^\s*[-*•] /g, "")
    .replace(/\s+/g, " ")
    .trim();
  const rest = plain.replace(YES_OR_NO, "");
  return rest === plain ? plain : rest.replace(/^[a-z](?=[a-z]*[ '’])/, (letter) => letter.toUpperCase());
}

/** What is wrong with a worded sentence, or might be. Undefined when the cited text bears it out. */
export function checkWording(wording: string, sources: CitedText[]): Finding | undefined {
  const fault = checkForm(wording, sources);
  if (fault) return fault;
  // Models often copy their sentence, which leaves nothing to compare.
  if (sources.length === 1 && wording === tidyWording(plainText(sources[0]!.text))) return undefined;
  const worded = tokenise(wording);
  const cited = sources.map(tokensOf);
  if (hasUnknownFigure(worded, cited)) return "figure";
  if (!keepsNegations(worded, cited)) return "negation";
  if (!isSupported(worded, cited)) return "unsupported";
  if (!keepsQualifiers(worded, cited) || omitsTooMuch(worded, cited)) return "qualifier";
  return figuresKeepTheirPlace(worded, cited) ? undefined : "pairing";
}

/** As much as code can tell across languages. What passes still needs the model's second look. */
export function checkTranslation(wording: string, sources: CitedText[]): Finding | undefined {
  const fault = checkForm(wording, sources);
  if (fault) return fault;
  const worded = tokenise(wording);
  const cited = sources.map(tokensOf);
  const source = cited.flatMap(({ tokens }) => tokens);
  // Chinese says "one" where English says "a".
  const figures = worded.filter(({ key }) => key !== "count.plain 1" || /(?<![\d,.])1(?![\d,.])/.test(wording));
  if (hasUnknownFigure(figures, cited)) return "figure";
  if (isNegated(worded) !== isNegated(source)) return "negation";
  const names = localeOfText(wording) === "zh" ? keysOf(worded, "word").filter((key) => /^[a-z]/.test(key)) : [];
  if (names.some((name) => !source.some(({ key }) => key === name))) return "unsupported";
  const [given, wanted] = [keysOf(worded, "operator"), keysOf(source, "operator")];
  if (given.includes("always") && !wanted.includes("always")) return "qualifier";
  if (
    [
      ["most", "least"],
      ["least", "most"],
    ].some(([one = "", other = ""]) => given.includes(one) && !wanted.includes(one) && wanted.includes(other))
  ) {
    return "qualifier";
  }
  const kinds = new Set(
    keysOf(figures, "figure")
      .map(kindOf)
      .filter((kind) => kind !== "count"),
  );
  const inOrder = (tokens: Token[], kind: string): string =>
    keysOf(tokens, "figure")
      .filter((one) => kindOf(one) === kind)
      .join();
  return [...kinds].every((kind) => inOrder(worded, kind) === inOrder(source, kind)) ? undefined : "pairing";
}

export function plainText(markdown: string): string {
  return markdown
    .replace(/^\s*(?:[-*+>]|#+|\d+[.)])\s+/gm, "")
    .replace(/!?\[([^\]]*)\]\(([^)\s]*)[^)]*\)/g, (_link, label: string, address: string) =>
      /^https?:/.test(address) && address !== label ? `${label} ${address}` : label,
    )
    .replace(/[*`]|\\(?=\W)/g, "");
}

function checkForm(wording: string, sources: CitedText[]): Finding | undefined {
  if (mentionsAction(wording)) return "claim";
  if (MARKUP.test(wording)) return "markup";
  // A question asserts nothing, and an item under "What we don't do" means the opposite of what it says.
  const leans = ({ text, context }: CitedText): boolean =>
    TABLE_OR_CODE.test(text) || /[?？]\W*$/.test(text) || isNegated(tokenise(context));
  return sources.some(leans) ? "layout" : undefined;
}

function tokensOf({ text, context }: CitedText): Cited {
  return { tokens: tokenise(tidyWording(plainText(text))), context: tokenise(context) };
}

function isNegated(tokens: Token[]): boolean {
  return keysOf(tokens, "operator").some((key) => key === "not" || key === "without" || key === "except");
}
