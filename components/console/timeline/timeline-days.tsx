"use client";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { KindIcon } from "@/components/console/home/request-kinds";
import { Time } from "@/components/console/shell/time";
import { useConsole } from "@/lib/client/use-console";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { languageTag } from "@/lib/contracts/locale";
import type { TimelineItem } from "@/lib/contracts/timeline";
import { formatTimeBetween } from "@/lib/i18n/format-duration";
import { timelineMessages } from "@/lib/i18n/timeline";
import { arrangeTimeline, type Entry } from "./arrange-timeline";
import { ChatCard } from "./chat-card";
import { RailRow } from "./rail-row";
import { BookingCard, FollowUpCard, LeadCard } from "./request-cards";

/** The rail is dashed for as long as a booking goes without its first follow-up. */
export function TimelineDays({ items }: { items: TimelineItem[] }): ReactNode {
  const language = languageTag(useLocale());
  const { timeZone } = useConsole();
  const days = arrangeTimeline(items, timeZone);
  return days.map(({ day, at, entries }, index) => (
    <section key={day}>
      <RailRow
        node={<span className="size-2.5 rounded-full border-2 border-muted" />}
        rail={days[index - 1]?.entries.at(-1)?.waitingAfter ? "waiting" : "plain"}
      >
        <h2 className="-mb-2 leading-8 font-semibold">
          {new Date(at).toLocaleDateString(language, { timeZone, dateStyle: "full" })}
        </h2>
      </RailRow>
      {entries.map((entry) => (
        <EntryRow key={entry.item.id} entry={entry} />
      ))}
    </section>
  ));
}

function EntryRow({ entry: { item, waitingAfter, endsWait } }: { entry: Entry }): ReactNode {
  const t = useMessages(timelineMessages);
  const locale = useLocale();
  return (
    <>
      {endsWait && item.type === "follow_up" && (
        <RailRow node={<Hourglass className="size-4 text-warn" />} rail="waiting">
          <p className="py-1.5 text-[13px] font-medium text-warn">
            {t.gap(formatTimeBetween(item.requestedAt, item.at, locale))}
          </p>
        </RailRow>
      )}
      <RailRow
        kind={item.type}
        aside={<Time at={item.at} show="time" />}
        node={<KindIcon kind={item.type} />}
        rail={waitingAfter ? "waiting" : "plain"}
      >
        {item.type === "message" && <ChatCard chat={item} />}
        {item.type === "booking" && <BookingCard booking={item} />}
        {item.type === "lead" && <LeadCard lead={item} />}
        {item.type === "follow_up" && <FollowUpCard followUp={item} />}
      </RailRow>
    </>
  );
}
