"use client";
import { ShieldCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { personInAddress, personQueryOf, timelinePath } from "@/components/console/people/person-paths";
import { useCountsOf } from "@/components/console/people/use-counts-of";
import { useNameOf } from "@/components/console/people/use-name-of";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { useHoldings } from "@/lib/client/resources/people";
import { useMessages } from "@/lib/client/use-locale";
import type { Erasure } from "@/lib/contracts/privacy";
import { privacyMessages } from "@/lib/i18n/privacy";
import { timelineMessages } from "@/lib/i18n/timeline";
import { ExportOrErase } from "./export-or-erase";

export function PersonPrivacyPage(): ReactNode {
  const t = useMessages(privacyMessages);
  const timeline = useMessages(timelineMessages);
  const nameOf = useNameOf();
  const countsOf = useCountsOf();
  const who = personInAddress(useSearchParams());
  const query = useHoldings({ query: personQueryOf(who) });
  const [erased, setErased] = useState<Erasure | null>(null);
  const toPeople = <ButtonLink href="/admin/people">{t.people}</ButtonLink>;
  return (
    <Page
      title={t.title}
      description={nameOf({ ...who, contact: query.data?.contact ?? who.contact })}
      back={erased ? undefined : { href: timelinePath(who), label: timeline.title }}
    >
      {erased ? (
        <Notice tone="good" action={toPeople}>
          {t.erased(countsOf(erased).join(" · "))}
        </Notice>
      ) : (
        <Loaded query={query}>
          {(holdings) =>
            holdings.bookings + holdings.leads + holdings.browsers.length === 0 ? (
              <EmptyState icon={ShieldCheck} title={t.nothing} hint={t.nothingHint} action={toPeople} />
            ) : (
              <ExportOrErase who={{ ...who, contact: holdings.contact }} holdings={holdings} onErased={setErased} />
            )
          }
        </Loaded>
      )}
    </Page>
  );
}
