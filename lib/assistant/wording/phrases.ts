import type { ArticleLink, ReplyContent } from "@/lib/contracts/chat";
import { linkTarget } from "@/lib/contracts/link-list";
import { formatDay } from "@/lib/i18n/format-day";
import type { TemplateKey } from "@/lib/i18n/reply-templates";
import { reminderOfPendingBooking } from "../booking/reminder";
import type { Question } from "../reader";
import { escapeMarkdown, say } from "../templates";

export function sayTo({ settings, locale }: Question, key: TemplateKey, values?: Record<string, string>): string {
  return say(settings, locale, key, values);
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Numbered, so that "the second one" has something to point at. */
export function linkList(articles: ArticleLink[], question: Question): string {
  const links = articles.map(({ title, url, date, past }) => {
    const notes = [past && sayTo(question, "pastLabel").replace(/\s+/g, " "), date && formatDay(date, question.locale)];
    return [`[${escapeMarkdown(title)}](${linkTarget(url)})`, ...notes].filter(Boolean).join(" · ");
  });
  return links.length === 1 ? links.join("") : links.map((link, index) => `${index + 1}. ${link}`).join("\n");
}

export function contactLines(question: Question): string[] {
  const { contactDetails, urgentLine } = question.settings;
  return [
    contactDetails && sayTo(question, "contactDetails", { details: contactDetails.replace(/\s*\n\s*/g, " · ") }),
    urgentLine && sayTo(question, "urgentLine", { line: urgentLine }),
  ];
}

/** A question asked in the middle of a booking is answered, and the way back stays one tap away. */
export function withPendingBooking(reply: ReplyContent, question: Question): ReplyContent {
  const reminder = reply.kind !== "handoff" && reply.also !== "handoff" && reminderOfPendingBooking(question);
  return reminder ? { ...reply, choices: [...(reply.choices ?? []), reminder] } : reply;
}
