import type { Interruption } from "@/lib/turns/admit-message";
import { bareText, closedSetOf, readConfirmationCode } from "./closed-sets";

const CORRECTION =
  /^(?:(?:no|nope|sorry|oops|wait|actually|correction|i meant?|make (?:that|it)|not|rather)\b|不对|不是|错了|说错|打错|写错|抱歉|不好意思|我是说|我说的是|我的意思|应该是|改成|改为|换成|等等|等一下|不 )/;
const ADDITION =
  /^(?:(?:and|or|but|also|plus|for|in|on|at|to|from|with|without|by|about|only|just|especially|specifically|preferably|including)\b|还有|另外|而且|以及|或者|就是|特别是|尤其|最好|补充|对了)/;
const WHOLE_QUESTION =
  /\b(?:what|how|when|where|why|who|which|(?:do|does|can|could|is|are|will) (?:you|i|we|it|there))\b|[吗么]|多少|多久|怎|哪|几/;
const FRAGMENT_WORDS = 4;

/** During a turn a message cancels it, completes its question, or else waits for its own turn. */
export function interruptionBy(message: string): Interruption {
  const set = closedSetOf(message);
  return {
    cancels: set === "cancel",
    wholeTextWith(running) {
      // A confirmation is never rerun, and what a rule matches whole cannot be added to.
      const standsAlone = (text: string): boolean => Boolean(closedSetOf(text) ?? readConfirmationCode(text));
      if (standsAlone(message) || standsAlone(running) || message === running) return null;
      return correctsItself(message) || isFragment(message) ? `${running} ${message}` : null;
    },
  };
}

function correctsItself(message: string): boolean {
  return /^\*|\*$/.test(message) || CORRECTION.test(bareText(message));
}

function isFragment(message: string): boolean {
  const bare = bareText(message);
  if (WHOLE_QUESTION.test(bare)) return false;
  const words = (bare.match(/[a-z\d]+/g)?.length ?? 0) + (bare.match(/\p{Script=Han}/gu)?.length ?? 0) / 2;
  return ADDITION.test(bare) || (words <= FRAGMENT_WORDS && !/[?？]/.test(message));
}
