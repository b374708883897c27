import type { ParsedMail } from "mailparser";
import { LIMITS } from "@/lib/contracts/limits";
import type { Locale } from "@/lib/contracts/locale";
import { storable } from "@/lib/db/storable";
import { visitorMailMessages } from "@/lib/i18n/visitor-mail";
import { excerpt } from "@/lib/notifications/services/describe-error";
import { withoutHistory } from "./without-history";

/** Converting and cutting hold the event loop, and an answer stands at the start of its mail. */
const CHARACTERS_READ = 100_000;

export type Answered = { address: string; locale: Locale; site: string };

/** The writer's own words, with a note in brackets of whatever staff must look for in the mailbox. */
export async function answerText(mail: ParsedMail, { address, locale, site }: Answered): Promise<string> {
  const t = visitorMailMessages[locale];
  // HTML that cannot be converted must not hold up the mail behind it.
  const whole = mail.text?.trim() ? mail.text : await htmlToText(mail.html || "").catch(() => "");
  const words = withoutHistory(whole.slice(0, CHARACTERS_READ), {
    opening: t.replyOpening(site),
    subject: t.replySubject(site),
    addresses: [mail.to ?? []].flat().flatMap(({ value }) => value.flatMap((to) => to.address || [])),
  });
  const sender = mail.from?.value[0]?.address?.toLowerCase();
  const files = mail.attachments.filter(({ related }) => !related).map((file) => file.filename ?? file.contentType);
  const parts = [
    sender && sender !== address && t.sentFrom(excerpt(sender)),
    words.slice(0, LIMITS.leadCharacters) || t.noText,
    words.length > LIMITS.leadCharacters && t.cutShort,
    files.length > 0 && t.attached(excerpt(files.join(", "))),
  ];
  return storable(parts.filter(Boolean).join("\n\n"));
}

/** A blockquote comes out as lines that start with ">", and a table's row as one line, as in a text part. */
async function htmlToText(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html.replace(/data:[^"')\s]*/g, "").slice(0, CHARACTERS_READ), {
    wordwrap: false,
    // A quoted mail can bring a <body> of its own, with the answer outside it.
    baseElements: { selectors: [] },
    limits: { maxDepth: 40 },
    selectors: [
      { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
      { selector: 'a[href^="mailto:"]', format: "anchor", options: { ignoreHref: true } },
      { selector: "img", format: "skip" },
      { selector: "title", format: "skip" },
      { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      { selector: "td", format: "inlineSurround", options: { suffix: "\t" } },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    ],
  });
}
