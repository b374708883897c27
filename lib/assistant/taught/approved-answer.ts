import type { Locale } from "@/lib/contracts/locale";
import type { Taught } from "@/lib/teaching/taught";
import { headingOf } from "../built-in/answer-from";
import { quote } from "../quoting/quote";
import type { Answer } from "../reader";

/** Never a wording, which may be another visitor's words. */
const CITED_AS = { en: "Answer from the team", zh: "工作人员的解答" };

/** Word for word, with either reader: the passage as its article has it now, or what the admin wrote. */
export function approvedAnswer({ tied, text, title }: Taught, locale: Locale): Answer {
  if (!tied) {
    const citation = { slug: null, url: null, title: title || CITED_AS[locale], quote: text! };
    return { kind: "answer", text: text!, citations: [citation] };
  }
  const quoted = quote(tied.article, [...headingOf(tied.passages[0]!), ...tied.sentences]);
  return { kind: "answer", text: quoted.text, citations: quoted.citations };
}
