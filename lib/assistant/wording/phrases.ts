import type { ArticleLink, ReplyContent } from "@/lib/contracts/chat";
import { linkTarget } from "@/lib/contracts/link-list";
import { formatDay } from "@/lib/i18n/format-day";
import { escapeMarkdown } from "@/lib/i18n/say";
import { reminderOfPendingBooking } from "../booking/reminder";
import type { Question } from "../reader";
import type { Turn } from "../turn/run-turn";

/** Numbered, so that "the second one" has something to point at. */
export function linkList(articles: ArticleLink[], turn: Turn): string {
  const links = articles.map(({ title, url, date, past }) => {
    const notes = [past && turn.say("pastLabel").replace(/\s+/g, " "), date && formatDay(date, turn.question.locale)];
    return [`[${escapeMarkdown(title)}](${linkTarget(url)})`, ...notes].filter(Boolean).join(" · ");
  });
  return links.length === 1 ? links.join("") : links.map((link, index) => `${index + 1}. ${link}`).join("\n");
}

export function contactLines(turn: Turn): string[] {
  const { contactDetails, urgentLine } = turn.question.settings;
  return [
    contactDetails && turn.say("contactDetails", { details: contactDetails.replace(/\s*\n\s*/g, " · ") }),
    urgentLine && turn.say("urgentLine", { line: urgentLine }),
  ];
}

/** A question asked in the middle of a booking is answered, and the way back stays one tap away. */
export function withPendingBooking(reply: ReplyContent, question: Question): ReplyContent {
  const reminder = reply.kind !== "handoff" && reply.also !== "handoff" && reminderOfPendingBooking(question);
  return reminder ? { ...reply, choices: [...(reply.choices ?? []), reminder] } : reply;
}
