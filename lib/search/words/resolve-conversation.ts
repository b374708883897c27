import { foldText } from "../fold-text";
import type { Said, Sought } from "../library";
import type { SearchIndex } from "../search-index";
import { subjectsAmong } from "./read-message";
import { type Resolved, resolveMessage } from "./resolve-message";

const MESSAGES_REMEMBERED = 6;
const SHORTHAND =
  /(?<=^| )(?:(?:u|ur|r(?= ur?\b)|mon|tues?|weds?|thurs?|fri)(?=[ ?]|$)|(?<!the )(?:sat|sun)(?=\W*$))/gi;
const DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const LETTERS: Record<string, string> = { u: "you", ur: "your", r: "are" };

export function resolveConversation(index: SearchIndex, { message, earlier }: Sought): Resolved {
  const remembered = earlier.slice(-MESSAGES_REMEMBERED);
  // A deleted article is not in the index, so nothing here can bring it back.
  const citedBy = (said: Said): string[] =>
    "cited" in said ? said.cited.filter((slug) => index.articles.has(slug)) : [];
  // A subject that was named longer ago lives on in what the replies since have cited.
  const lastRead = earlier.length >= MESSAGES_REMEMBERED ? remembered.flatMap(citedBy).slice(0, 1) : [];
  let soFar =
    lastRead.length > 0
      ? { ...resolveMessage("", undefined, index), lastRead, named: subjectsAmong(lastRead, index) }
      : undefined;
  for (const said of remembered) {
    if ("text" in said) soFar = resolveMessage(spelledOut(said.text), soFar, index);
    else if (soFar) soFar = withReply(soFar, citedBy(said));
  }
  return resolveMessage(spelledOut(message), soFar, index);
}

/** The message, after the words of earlier ones that it depends on. */
export function completed(message: string, { words, isDependent }: Resolved): string {
  if (!isDependent) return spelledOut(message);
  const folded = foldText(message);
  const carried = words.filter(({ text, role }) => role !== "context" && !folded.includes(text.split(" ")[0]!));
  return (carried.length > 0 ? `${carried.map(({ text }) => text).join(" ")}: ` : "") + spelledOut(message);
}

/** The models take a lone letter for a name, and "sat" for a verb. */
function spelledOut(message: string): string {
  return message.replace(SHORTHAND, (written) => {
    const short = written.toLowerCase();
    return LETTERS[short] ?? DAYS.find((day) => day.toLowerCase().startsWith(short.slice(0, 3)))!;
  });
}

function withReply(earlier: Resolved, cited: string[]): Resolved {
  if (cited.length === 0) return earlier.isDependent ? earlier : { ...earlier, lastRead: [] };
  // An answer from another article shows that the subject has changed.
  return {
    ...earlier,
    lastRead: cited,
    lastNamed: earlier.lastNamed.filter((slug) => earlier.isDependent || cited.includes(slug)),
  };
}
