/** What is known of the mail that was answered: its first line, its subject, and where answers to it go. */
export type Original = { opening: string; subject: string; addresses: string[] };

/** "-----Original Message-----", "---- 回复的原邮件 ----", or a bare rule. */
const RULE = /^[-_=—─*]{3}(?:.*[-_=—─*]{3}|[-_=—─*]*)$/;
const TITLE = /original|replied|原始?[邮郵]件/i;
/** "Sent: Monday", "主　题：你好", or a table's row: "| 发件人 | Mia |". */
const FIELD = /^(?:\*?\p{L}[\p{L} -]{0,20}\*?[:：]|\|? ?\p{L}[\p{L} -]{0,20}\|)/u;
const ADDRESS = /[\w.+-]@[\w-]+\./;
const DATE = /\d[:：]\d\d|\b20\d\d\b|\d\/\d{1,2}\/\d\d/;
/** The verb, for an attribution that is told from a sentence by nothing else. */
const WROTE = /(?:wrote|[写寫]道) ?[:：]$/;
const SENDER_FIELD = /^\W*(?:from|发件人|[寄發]件[者人])/i;
const LONGEST_MARK = 300;
const LOOK_AHEAD = 12;

/**
 * Removes the history that a mail program puts around an answer. Programs word it in every language, so it is known
 * by its shape and by what it repeats of the original. Answers between quoted lines stay, and so do signatures,
 * which often hold the phone number that staff want.
 */
export function withoutHistory(text: string, original: Original): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const marks = lines.map(asMark);
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (isQuoted(marks[at])) continue;
    const ahead = marks.slice(at, at + LOOK_AHEAD);
    if (ahead[0] === asMark(original.opening) || startsHeader(ahead, original)) break;
    const attribution = attributionLines(ahead, original);
    if (attribution === 0) kept.push(lines[at]!);
    // With no sign before the quoted lines, nothing says where they end.
    else if (!isQuoted(ahead.slice(attribution).find(Boolean))) break;
    else at += attribution - 1;
  }
  while (kept.at(-1) === "" || RULE.test(asMark(kept.at(-1) ?? ""))) kept.pop();
  return kept
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function asMark(line: string): string {
  return line
    .slice(0, LONGEST_MARK)
    .replace(/[\s\u200b]+/g, " ")
    .trim();
}

function isQuoted(mark = ""): boolean {
  return mark.startsWith(">");
}

/** "From: … Sent: … To: …", as Outlook, QQ Mail, Foxmail and NetEase write it. A visitor's own list is not one. */
function startsHeader([first = "", ...rest]: string[], { subject, addresses }: Original): boolean {
  const isRuled = RULE.test(first);
  if (!isRuled && !FIELD.test(first)) return false;
  if (isRuled && TITLE.test(first)) return true;
  const after = (isRuled ? rest : [first, ...rest]).filter(Boolean);
  const end = after.findIndex((mark, at) => at > 0 && (!FIELD.test(mark) || SENDER_FIELD.test(mark)));
  const [sender = "", ...others] = end < 0 ? after : after.slice(0, end);
  const repeatsSubject = holdsAny(others.join(), [subject]);
  if (holdsAny(sender, addresses)) return isRuled || (others.length >= 2 && FIELD.test(sender));
  if (!SENDER_FIELD.test(sender)) return isRuled && repeatsSubject;
  if (isRuled) return repeatsSubject || ADDRESS.test(sender + others.join());
  return others.length >= 2 && (repeatsSubject || ADDRESS.test(sender));
}

/** How many lines "On Monday at 10:02, Desk <desk@example.com> wrote:" takes, or 0. Programs wrap a long one. */
function attributionLines(ahead: string[], { addresses }: Original): number {
  const [first = ""] = ahead;
  const count = ahead.slice(0, 3).findIndex((mark) => /[:：]$/.test(mark)) + 1;
  const wrapped = ahead.slice(0, count);
  // A line that ends a sentence is the writer's own, as is one that the next lines are an attribution without.
  const isOwn = count > 1 && (/[.!?。！？]$/.test(first) || !DATE.test(first) || DATE.test(wrapped.slice(1).join()));
  if (count === 0 || isOwn || wrapped.some((mark) => !mark || isQuoted(mark))) return 0;
  const whole = wrapped.join(" ");
  const hasDate = DATE.test(whole);
  const signs = [hasDate, ADDRESS.test(whole), WROTE.test(whole)].filter(Boolean).length;
  if (isQuoted(ahead.slice(count).find(Boolean))) return signs >= (hasDate ? 2 : 1) ? count : 0;
  return hasDate && (holdsAny(whole, addresses) || signs === 3) ? count : 0;
}

function holdsAny(text: string, parts: string[]): boolean {
  return parts.some((part) => text.toLowerCase().includes(part.toLowerCase()));
}
