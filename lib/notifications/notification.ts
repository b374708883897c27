import "server-only";
import { publicUrl } from "@/lib/config/environment";
import { showContact } from "@/lib/contracts/doors";
import type { AskedWindow, EventData, EventType } from "@/lib/contracts/events";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { Event } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { formatWindow, formatWindowWithZone } from "@/lib/i18n/format-window";
import { notificationTexts } from "@/lib/i18n/notification-texts";

type Fact = [label: string, value: string | null];

/** An event in the staff's language, before any service's escaping and limits. */
export type Notification = {
  /** The same on every attempt. */
  id: string;
  type: EventType | "channel.test";
  timestamp: string;
  data: object;
  /** Holds nothing that a visitor wrote. */
  title: string;
  facts: Fact[];
  words: string;
  url: string;
  locale: Settings["staffLocale"];
};

type Site = Pick<Settings, "siteName" | "timeZone" | "staffLocale">;
type TypedEvent = { [Type in EventType]: { type: Type; data: EventData[Type] } }[EventType];
type Content = { heading: string; facts: Fact[]; words: string };

export function toNotification(row: Pick<Event, "id" | "type" | "data" | "createdAt">, site: Site): Notification {
  const event = { type: row.type, data: row.data } as TypedEvent;
  const t = notificationTexts[site.staffLocale];
  const { heading, facts, words } = contentOf(event, site);
  const from: Fact[] =
    "contact" in event.data
      ? [
          [t.name, event.data.name],
          [t.contact, event.data.contact ? showContact(event.data.contact, site.staffLocale) : t.noContact],
        ]
      : [];
  return {
    ...event,
    id: row.id,
    timestamp: row.createdAt.toISOString(),
    title: titleOf(heading, row.id, site),
    facts: [...from, ...facts],
    words,
    url: consoleUrl(row),
    locale: site.staffLocale,
  };
}

/** Stands for `count` events of a burst, of which `row` is the first. */
export function digestNotification(row: Event, count: number, site: Site): Notification {
  const { digest, digestWords } = notificationTexts[site.staffLocale];
  const title = titleOf(digest(count), row.id, site);
  return { ...toNotification(row, site), title, facts: [], words: digestWords, url: publicUrl("/admin") };
}

export function testNotification(site: Site): Notification {
  const { test, testWords } = notificationTexts[site.staffLocale];
  const id = newId();
  return {
    id,
    type: "channel.test",
    timestamp: new Date().toISOString(),
    data: { text: testWords },
    title: titleOf(test, id, site),
    facts: [],
    words: testWords,
    url: publicUrl("/admin"),
    locale: site.staffLocale,
  };
}

export function consoleUrl(row: Pick<Event, "type" | "data">): string {
  const { type, data } = row as TypedEvent;
  const subject = type === "reminder.due" ? data.subject : type.split(".")[0];
  if (subject === "booking" && "id" in data) return publicUrl(`/admin/bookings/${data.id}`);
  if (subject === "lead") return publicUrl("/admin/leads");
  return publicUrl(data.conversationId ? `/admin/inbox/${data.conversationId}` : "/admin");
}

function contentOf({ type, data }: TypedEvent, site: Site): Content {
  const { timeZone, staffLocale: locale } = site;
  const t = notificationTexts[locale];
  switch (type) {
    case "booking.created":
      return {
        heading: t.booking,
        facts: [...windowFacts(data, site), [t.source, t.sources[data.source]]],
        words: data.topic,
      };
    case "lead.created":
      return {
        heading: data.corrected ? t.leadCorrected : data.bookingId ? t.bookingChange : t.lead,
        facts: [],
        words: data.message,
      };
    case "handoff.created":
      return {
        heading: data.reason === "unconfirmed" || data.reason === "emergency" ? t[data.reason] : t.handoff,
        facts: [[t.reason, t.reasons[data.reason]], ...(data.window ? windowFacts(data.window, site) : [])],
        words: data.text,
      };
    case "message.created":
      return { heading: t.message, facts: [], words: data.text };
    case "reminder.due": {
      const since = formatWindowWithZone(data.waitingSince, null, timeZone, locale);
      return { heading: t.reminders[data.subject], facts: [[t.waitingSince, since]], words: data.text };
    }
    case "budget.reached":
      return {
        heading: t.budget,
        facts: [[t.reason, t.budgets[data.budget](data.limit.toLocaleString("en"))]],
        words: "",
      };
  }
}

function windowFacts({ startsAt, endsAt, timeZone }: AskedWindow, site: Site): Fact[] {
  const locale = site.staffLocale;
  const t = notificationTexts[locale];
  const isSame =
    formatWindow(startsAt, endsAt, timeZone, locale) === formatWindow(startsAt, endsAt, site.timeZone, locale);
  return [
    [t.when, formatWindowWithZone(startsAt, endsAt, site.timeZone, locale)],
    [t.visitorTime, isSame ? null : formatWindowWithZone(startsAt, endsAt, timeZone, locale)],
  ];
}

/** "Frontdesk" serves as a robot's keyword. The id's tail marks a repeat, and keeps unrelated mails out of one thread. */
function titleOf(heading: string, id: string, { siteName }: Site): string {
  const site = [...siteName.replace(/\s+/g, " ")].slice(0, 40).join("");
  return `[Frontdesk] ${[heading, site].filter(Boolean).join(" · ")} (${id.slice(-6)})`;
}
