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
  /^(?:(?:hi|hello|hey|and|so|also|ok|but|sorry) )*(?:what|whats|which|who|whos|why|how|when|where|wheres|is|are|was|were|do|does|did|has|have|any|should|can (?!you|u )|may i|tell me|explain|describe|list|define|show me)\b|\b(?:to know|tell me|wondering|you know|understand\w*|how (?:do|does))\b|[哪谁几吗]|什 么|多 [少久]|怎 么|如 何|是 否|有 没 有|是 不 是|啥|知 道|了 解|介 绍/;

const ASKS_FOR_PROGRESS =
  /^(?:did|has|have|is|are) (?:my|our|you (?:get|got|send|sent|receive\w*))\b.*(?:ed|en|back|ready|done|sent|yet|out)$|\b(?:my|our) .*\byet\b|\b(?:how far along|any (?:news|word|updates?)|holding up|happening with)\b|了 (?:吗|没|没 有|么)$|到 哪|什 么 情 况|怎 么 回 事/;
const ASKS_A_FAVOUR = /^(?:can|could|will|would) (?:you|u)\b|(?<!可|功|性)能 [^哪谁什怎]*[吗么不]$|还 有 .*吗$/;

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

type Found = Record<Exclude<keyof Cues, "subjects" | "deeds"> | "deed" | "seeksAFact", boolean> & {
  form: "remark" | "progress" | "favour" | "question";
  subject: IntentName | undefined;
  length: number;
};

/**
 * For a message that fits no example. People report a trouble or ask a favour in too many ways to list, but seldom
 * without two cues of different kinds. It is only a guess, so any answer that the site has comes first.
 */
export function guessIntent(message: string): Intent | null {
  const cues = cuesIn(message);
  return cues && hasTwoCues(cues) ? intentOf(cues) : null;
}

/** "The site has not written that" is no reply to someone who asked for no fact, so before a stop one cue will do. */
export function guessBeforeStopping(message: string): Intent | null {
  const cues = cuesIn(message);
  return cues && hasOneCue(cues) ? intentOf(cues) : null;
}

function hasTwoCues({ subject, mine, trouble, request, deed, you, promise, day, seeksAFact, length }: Found): boolean {
  if (promise && (day || request || you || trouble)) return true;
  if (seeksAFact) {
    const isOwn = (mine && (trouble || request)) || (you && trouble) || (request && length <= 2 * TERSE);
    return (Boolean(subject) && isOwn) || (mine && request && deed);
  }
  if (subject && (mine || trouble || request || length <= TERSE)) return true;
  return (trouble && (mine || you || deed)) || (request && deed);
}

function hasOneCue({ subject, mine, trouble, request, deed, you, promise, day, form, length }: Found): boolean {
  if (form === "remark") return Boolean(subject) || promise || (length >= TERSE && (trouble || deed || day || mine));
  if (form === "progress") return mine || Boolean(subject) || trouble || day;
  if (form === "favour" && (promise || Boolean(subject) || day || (deed && mine))) return true;
  if (!mine && !you && !request) return false;
  return promise || (Boolean(subject) && (request || mine)) || (deed && (request || mine) && day);
}

function formOf(line: string, asks: boolean): Found["form"] {
  if (ASKS_FOR_PROGRESS.test(line)) return "progress";
  if (ASKS_A_FAVOUR.test(line)) return "favour";
  return asks ? "question" : "remark";
}

function intentOf({ subject, trouble }: Found): Intent {
  return {
    name: subject ?? (trouble ? "complaint" : "commitment"),
    own: false,
    asksHow: false,
    isGuess: true,
    score: 0,
  };
}

/** Null for a message that asks how things work. */
function cuesIn(message: string): Found | null {
  const parts = VOCABULARY.partsOf(message);
  const length = parts.reduce((sum, part) => sum + (/\p{Script=Han}/u.test(part) ? 0.5 : 1), 0);
  const line = parts.join(" ");
  if (length > LONGEST) return null;

  const stems = line.replace(PLAIN, "-").split(" ").map(stem).join(" ");
  const subject = SUBJECTS.find(([, pattern]) => pattern.test(stems))?.[0];
  const [mine, promise] = [MINE.test(stems), PROMISE.test(stems)];
  const asks = SEEKS_A_FACT.test(line) || /[?？]/.test(message);
  if (asks && ASKING_HOW.test(line) && subject !== "person" && !promise) return null;
  return {
    subject,
    length,
    mine,
    // "Give examples of…" asks for facts.
    request: REQUEST.test(stems) || (DEED.exec(stems)?.index === 0 && Boolean(subject || mine)),
    trouble: TROUBLE.test(stems),
    deed: DEED.test(stems),
    you: YOU.test(stems),
    promise,
    day: DAY.test(stems),
    seeksAFact: SEEKS_A_FACT.test(line),
    form: formOf(line, asks),
  };
}

function patternOf(listIn: (cues: Cues) => string | undefined): RegExp {
  const phrases = BOOKS.flatMap((cues) => phrasesIn(listIn(cues)));
  const keys = phrases.map((phrase) => (phrase.startsWith("_") ? [phrase] : splitMessage(phrase)).map(stem).join(" "));
  return new RegExp(`(?:^| )(?:${keys.join("|")})(?= |$)`);
}
