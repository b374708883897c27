"use client";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { PersonName } from "@/components/console/people/person-name";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { useWaiting } from "@/lib/client/resources/inbox";
import { useSettings } from "@/lib/client/resources/settings";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { formatDuration } from "@/lib/i18n/format-duration";
import { homeMessages } from "@/lib/i18n/home";
import { KindIcon, pathOf } from "./request-kinds";
import { WaitBadge } from "./wait-badge";

export function WaitingList(): ReactNode {
  const t = useMessages(homeMessages);
  const locale = useLocale();
  const limitMinutes = useSettings().data?.remindAfterMinutes;
  const waiting = useWaiting({ refreshMs: 5_000 });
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
        list={waiting}
        empty={<EmptyState icon={CircleCheck} title={t.nobody} hint={t.nobodyHint} action={toInbox} />}
      >
        {(items) => (
          <Rows>
            {items.map((item) => (
              <Row key={item.id} href={pathOf(item.type, item.id)}>
                <KindIcon kind={item.type} />
                <span className="flex min-w-0 flex-1 flex-col gap-0.5">
                  <span className="flex items-center justify-between gap-3">
                    <PersonName who={item} />
                    <WaitBadge since={item.since} />
                  </span>
                  <span className="truncate text-[13px] text-muted">
                    <span className="font-medium">{item.unconfirmed ? t.unconfirmed : t.types[item.type]}</span> ·{" "}
                    {item.text}
                  </span>
                </span>
              </Row>
            ))}
          </Rows>
        )}
      </LoadedList>
    </section>
  );
}
