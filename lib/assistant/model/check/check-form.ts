import type { Finding } from "@/lib/contracts/trace";
import { mentionsAction } from "./planted-text";

const MARKUP = /[<>`[\]{}\\|\p{Cf}\p{Co}]|(?!\s)\p{Cc}|&#?\w+;|~~|\b(?:javascript|data|vbscript):\S/iu;
/** Whether the yes or no is right depends on the question, which the cited text cannot vouch for. */
const YES_OR_NO =
  /^(?:(?:yes|no|sure|of course|certainly|absolutely)(?:,? (?:you|we|it|they|there) (?:can|do|does|is|are)(?:n?['’]t)?(?=[.!]))?\s*[,!.:—–]|(?:当然|(?:当然|不)?(?:是|对|好|行|会|能|可以|需要|支持)的?|有的?|没有|没问题|不用|不)[，,！!。])\s*(?=\S)/i;

/** The sentence as it would be shown. */
export function tidyWording(text: string): string {
  const plain = text
    .replace(/\*\*|^\s*[-*•] /g, "")
    .replace(/\s+/g, " ")
    .trim();
  const rest = plain.replace(YES_OR_NO, "");
  return rest === plain ? plain : rest.replace(/^[a-z](?=[a-z]*[ '’])/, (letter) => letter.toUpperCase());
}

/** What no source can excuse. */
export function checkForm(wording: string): Finding | undefined {
  if (mentionsAction(wording)) return "claim";
  return MARKUP.test(wording) ? "markup" : undefined;
}
