import type { DraftCard, ReplyContent } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { bookingWords } from "@/lib/i18n/booking-words";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import { escapeMarkdown, say } from "@/lib/i18n/say";
import type { CallBack } from "./gate";

export type DraftRow = CallBack & { id: string; code: string; expiresAt: Date };

type Detail = NonNullable<DraftCard["changed"]>[number];

const SHOWN_TOPIC_CHARACTERS = 300;

/** The card, and the same in words for a client that draws none. */
export function draftReply(
  draft: DraftRow,
  opening: string[],
  { settings, locale }: { settings: Settings; locale: Locale },
  replaced?: DraftCard,
): ReplyContent {
  const card = toDraftCard(draft);
  const changed = replaced && changesBetween(replaced, card);
  const howToConfirm = say(settings, locale, "bookingHowToConfirm", { code: draft.code });
  const text = [...opening, summary(draft, locale, changed), howToConfirm, bookingWords[locale].seenIfLeft].join(
    "\n\n",
  );
  return { kind: "draft", text, citations: [], draft: { ...card, changed } };
}

export function receiptReply(booking: CallBack, settings: Settings, locale: Locale): ReplyContent {
  const text = `${say(settings, locale, "bookingReceipt")}\n\n${summary(booking, locale)}`;
  return { kind: "receipt", text, citations: [] };
}

/** For saying that nothing was stored. */
export function notice(text: string, more?: Partial<ReplyContent>): ReplyContent {
  return { kind: "smalltalk", text, citations: [], ...more };
}

export function toDraftCard({
  id,
  code,
  name,
  contact,
  topic,
  startsAt,
  endsAt,
  timeZone,
  expiresAt,
}: DraftRow): DraftCard {
  return {
    id,
    code,
    name: name ?? undefined,
    contact,
    topic,
    startsAt: startsAt?.toISOString(),
    endsAt: endsAt?.toISOString(),
    timeZone,
    expiresAt: expiresAt.toISOString(),
  };
}

function changesBetween(before: DraftCard, after: DraftCard): Detail[] {
  const valueOf = (card: DraftCard, detail: Detail): string | undefined =>
    detail === "time" ? `${card.startsAt}/${card.endsAt}` : card[detail];
  const details = ["name", "contact", "time", "topic"] as const;
  return details.filter((detail) => valueOf(before, detail) !== valueOf(after, detail));
}

function summary(callBack: CallBack, locale: Locale, changed: Detail[] = []): string {
  const { name, contact, topic, startsAt, endsAt, timeZone } = callBack;
  const words = bookingWords[locale];
  const characters = [...topic];
  const shown =
    characters.length > SHOWN_TOPIC_CHARACTERS ? `${characters.slice(0, SHOWN_TOPIC_CHARACTERS).join("")}…` : topic;
  const line = (detail: Detail, value: string | null): string | null =>
    value && `- ${words[detail]}${changed.includes(detail) ? words.changed : ""}${words.colon}${escapeMarkdown(value)}`;
  const time = formatWindowWithZone(startsAt, endsAt, timeZone, locale);
  return [line("name", name), line("contact", contact), line("time", time), line("topic", shown)]
    .filter(Boolean)
    .join("\n");
}
