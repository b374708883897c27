import { stem } from "@/lib/search/stem";
import { CHINESE_CUES, type Cues, ENGLISH_CUES } from "./data/cues";
import type { IntentName } from "./data/phrase-book";
import { ASKING_HOW, PLAIN, VOCABULARY } from "./examples";
import type { Intent } from "./match-examples";
import { splitMessage } from "./split-message";
import { phrasesIn } from "./vocabulary";

const BOOKS = [ENGLISH_CUES, CHINESE_CUES];

/** In words; a Han character is half of one. */
const TERSE = 3;
const LONGEST = 60;

const SEEKS_A_FACT =
  /^(?:what|whats|which|who|why|how|when|where|is|are|was|were|do|does|did|can i|may i|tell me|explain)\b|\b(?:to know|tell me|wondering|you know|understand\w*|how (?:do|does))\b|[哪谁几吗]|什 么|多 [少久]|怎 么|如 何|是 否|知 道|了 解|介 绍/;

const SUBJECTS = Object.keys(ENGLISH_CUES.subjects).map(
  (name) => [name as IntentName, patternOf(({ subjects }) => subjects[name as IntentName])] as const,
);
const MINE = patternOf(({ mine }) => mine);
const TROUBLE = patternOf(({ trouble }) => trouble);
const REQUEST = patternOf(({ request }) => request);
const DEED = patternOf(({ deeds }) => deeds);
const YOU = patternOf(({ you }) => you);
const PROMISE = patternOf(({ promise }) => promise);
const DAY = patternOf(({ day }) => day);

/**
 * For a message that fits no example. People report a trouble or ask a favour in too many ways to list, but seldom
 * without two cues of different kinds. It is only a guess, so any answer that the site has comes first.
 */
export function guessIntent(message: string): Intent | null {
  const parts = VOCABULARY.partsOf(message);
  const length = parts.reduce((sum, part) => sum + (/\p{Script=Han}/u.test(part) ? 0.5 : 1), 0);
  const line = parts.join(" ");
  if (length > LONGEST) return null;

  const stems = line.replace(PLAIN, "-").split(" ").map(stem).join(" ");
  const subject = SUBJECTS.find(([, pattern]) => pattern.test(stems))?.[0];
  if (ASKING_HOW.test(line) && subject !== "person") return null;
  const [mine, trouble, you, deed] = [MINE, TROUBLE, YOU, DEED].map((pattern) => pattern.test(stems));
  // "Give examples of…" asks for facts.
  const request = REQUEST.test(stems) || (DEED.exec(stems)?.index === 0 && Boolean(subject || mine));
  const wantsWord = PROMISE.test(stems) && (DAY.test(stems) || request || you || trouble);

  const isForStaff = SEEKS_A_FACT.test(line)
    ? (subject && ((mine && (trouble || request)) || (you && trouble) || (request && length <= 2 * TERSE))) ||
      (mine && request && deed)
    : (subject && (mine || trouble || request || length <= TERSE)) ||
      (trouble && (mine || you || deed)) ||
      (request && deed);
  if (!isForStaff && !wantsWord) return null;
  return {
    name: subject ?? (trouble ? "complaint" : "commitment"),
    own: false,
    asksHow: false,
    isGuess: true,
    score: 0,
  };
}

function patternOf(listIn: (cues: Cues) => string | undefined): RegExp {
  const phrases = BOOKS.flatMap((cues) => phrasesIn(listIn(cues)));
  const keys = phrases.map((phrase) => (phrase.startsWith("_") ? [phrase] : splitMessage(phrase)).map(stem).join(" "));
  return new RegExp(`(?:^| )(?:${keys.join("|")})(?= |$)`);
}
