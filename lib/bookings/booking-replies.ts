import type { DraftCard, ReplyContent } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { bookingWords } from "@/lib/i18n/booking-words";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import { escapeMarkdown, say } from "@/lib/i18n/say";
import type { CallBack } from "./gate";

export type DraftRow = CallBack & { id: string; code: string; expiresAt: Date };

const SHOWN_TOPIC_CHARACTERS = 300;

/** The card, and the same in words for a client that draws none. */
export function draftReply(draft: DraftRow, opening: string[], settings: Settings, locale: Locale): ReplyContent {
  const howToConfirm = say(settings, locale, "bookingHowToConfirm", { code: draft.code });
  const text = [...opening, summary(draft, locale), howToConfirm, bookingWords[locale].seenIfLeft].join("\n\n");
  return { kind: "draft", text, citations: [], draft: toDraftCard(draft) };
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

function summary({ name, contact, topic, startsAt, endsAt, timeZone }: CallBack, locale: Locale): string {
  const words = bookingWords[locale];
  const characters = [...topic];
  const shown =
    characters.length > SHOWN_TOPIC_CHARACTERS ? `${characters.slice(0, SHOWN_TOPIC_CHARACTERS).join("")}…` : topic;
  const lines = [
    [words.name, name],
    [words.contact, contact],
    [words.when, formatWindowWithZone(startsAt, endsAt, timeZone, locale)],
    [words.topic, shown],
  ];
  return lines
    .flatMap(([label, value]) => (value ? `- ${label}${words.colon}${escapeMarkdown(value)}` : []))
    .join("\n");
}
