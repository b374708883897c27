import { notificationTexts } from "@/lib/i18n/notification-texts";
import type { Notification } from "./notification";

/** Enough for any contact or booking window, and small enough that the facts fit the smallest message. */
const FACT_BYTES = 260;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** Control characters, and those that turn the text after them round. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

type Format = { escape: (text: string) => string; fits: (text: string) => boolean };

const UNLIMITED: Format = { escape: (text) => text, fits: () => true };

/** Each line of the visitor's is marked, so none can pass for ours. Only their words are cut to fit, never the link. */
export function toPlainText({ title, facts, words, url, locale }: Notification, { escape, fits } = UNLIMITED): string {
  const t = notificationTexts[locale];
  const line = (text: string): string => escape(text.replace(UNPRINTABLE, " "));
  const fact = (value: string): string =>
    longestStart(
      value,
      (start) => line(start.split(LINE_BREAK).join(" ")),
      (text) => Buffer.byteLength(text) <= FACT_BYTES,
    );
  const head = [line(title), ...facts.flatMap(([label, value]) => (value ? [t.labelled(label, fact(value))] : []))];
  const quote = (text: string): string =>
    text
      ? text
          .split(LINE_BREAK)
          .map((each) => `│ ${line(each)}`)
          .join("\n")
      : "";
  return longestStart(
    words,
    (start) => [head.join("\n"), quote(start), `${t.open}\n${url}`].filter(Boolean).join("\n\n"),
    fits,
  );
}

/** An email address keeps its @, so that it can still be copied. */
export function withoutMentions(text: string): string {
  return text.replace(/(?<![\w.+-])@|@(?![a-z\d-]{1,63}\.[a-z\d])/gi, "＠");
}

/** Cuts between characters and before escaping, so that neither a character nor an escape is halved. */
function longestStart(text: string, write: (start: string) => string, fits: (written: string) => boolean): string {
  const whole = write(text);
  if (fits(whole)) return whole;
  const characters = [...text];
  const cutAt = (length: number): string => write(`${characters.slice(0, length).join("")}…`);
  let [low, high] = [0, characters.length];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(cutAt(middle))) low = middle;
    else high = middle;
  }
  return cutAt(low);
}
