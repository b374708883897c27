"use client";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { byTime, keepRows } from "@/components/console/shell/kept-rows";
import { UndoBar } from "@/components/console/shell/undo-bar";
import { useHandling } from "@/components/console/shell/use-handling";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Rows } from "@/components/ui/rows";
import { useWaiting } from "@/lib/client/resources/inbox";
import { useSettings } from "@/lib/client/resources/settings";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { WaitingItem } from "@/lib/contracts/waiting";
import { formatDuration } from "@/lib/i18n/format-duration";
import { homeMessages } from "@/lib/i18n/home";
import { BurstRow } from "./burst-row";
import { WaitingRow } from "./waiting-row";

const longestFirst = byTime<WaitingItem>(({ since }) => since);
const order = (one: WaitingItem, other: WaitingItem): number => one.rank - other.rank || longestFirst(one, other);

export function WaitingList(): ReactNode {
  const t = useMessages(homeMessages);
  const locale = useLocale();
  const limitMinutes = useSettings().data?.remindAfterMinutes;
  const waiting = useWaiting({ refreshMs: 5_000 });
  const handler = useHandling<WaitingItem>((items) => ({
    conversationIds: items.filter(({ type }) => type === "handoff").map(({ id }) => id),
    leadIds: items.filter(({ type }) => type === "lead").map(({ id }) => id),
  }));
  const rows = waiting.items && keepRows(waiting.items, handler.handled, order);
  const toInbox = <ButtonLink href="/admin/inbox">{t.openInbox}</ButtonLink>;
  return (
    <section aria-label={t.stillWaiting} className="flex flex-col gap-3">
      <div>
        <h2 className="font-semibold">{t.stillWaiting}</h2>
        <p className="mt-0.5 min-h-5 text-[13px] text-muted">
          {limitMinutes && t.flagged(formatDuration(limitMinutes * 60_000, locale))}
        </p>
      </div>
      <LoadedList
        list={{ ...waiting, items: rows }}
        empty={<EmptyState icon={CircleCheck} title={t.nobody} hint={t.nobodyHint} action={toInbox} />}
      >
        {(items) => (
          <Rows>
            {items.map(({ item, isGone }) =>
              item.burst > 1 ? (
                <BurstRow key={item.id} item={item} />
              ) : (
                <WaitingRow key={item.id} item={item} isHandled={isGone} onHandle={() => handler.handle([item])} />
              ),
            )}
          </Rows>
        )}
      </LoadedList>
      <UndoBar handler={handler} />
    </section>
  );
}
