import type { HistoryEntry, Question } from "../reader";
import { clip, fitting } from "./estimate-tokens";

const MESSAGES = 6;
const LINE_TOKENS = 110;

/** The last few messages, oldest first. With booking off, what belonged to a booking is left out. */
export function historyLines({ history, settings }: Question, tokens: number): string[] {
  const shown = settings.bookingEnabled
    ? history
    : history.filter((entry, index) => !isBookingStep(entry) && !isBookingStep(history[index + 1]));
  const lines = shown.slice(-MESSAGES).map((entry) => `${entry.role}: ${clip(textOf(entry), LINE_TOKENS)}`);
  return fitting(lines.reverse(), tokens, (line) => line).reverse();
}

function isBookingStep(entry: HistoryEntry | undefined): boolean {
  return entry?.role === "assistant" && (entry.kind === "draft" || entry.kind === "receipt" || Boolean(entry.asking));
}

/** Templates are long, and may offer what has since been switched off, so they are named and not repeated. */
function textOf(entry: HistoryEntry): string {
  if (entry.role !== "assistant") return entry.text;
  const { kind, also, asking, draft, links = [], citations, text } = entry;
  if (draft) {
    const { name, contact, topic, startsAt = "any time" } = draft;
    return `[draft card, not sent: ${JSON.stringify({ name, contact, startsAt, topic: clip(topic, 30) })}]`;
  }
  if (kind === "receipt") return `[receipt: ${text}]`;
  if (asking) return `[asked for the ${asking} of a call-back]`;
  if (citations.length > 0) return also ? `${citations.map(({ quote }) => quote).join(" ")} [rest: ${also}]` : text;
  const titles = links.map(({ title }, index) => ` ${index + 1}. ${title}`).join("");
  return `[${kind}${titles && `, naming${titles}`}]`;
}
