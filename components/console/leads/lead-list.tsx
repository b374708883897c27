"use client";
import { Download, MailCheck, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { DownloadLink } from "@/components/console/bookings/download-link";
import { useFilter } from "@/components/console/shell/use-filter";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { oneOf } from "@/lib/client/one-of";
import { leadsExportLink, useLeads } from "@/lib/client/resources/leads";
import { useDebounced } from "@/lib/client/use-debounced";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { bookingMessages } from "@/lib/i18n/bookings";
import { commonMessages } from "@/lib/i18n/common";
import { leadMessages } from "@/lib/i18n/leads";
import { JoinedLeads } from "./joined-leads";
import { LeadRows } from "./lead-rows";

export function LeadList(): ReactNode {
  const t = useMessages(leadMessages);
  const shared = useMessages(bookingMessages);
  const common = useMessages(commonMessages);
  const lang = useLocale();
  const [filter, setFilter] = useFilter({ status: "open", search: "" });
  // Other pages link to one message.
  const id = useSearchParams().get("id");
  const search = useDebounced(filter.search.trim());
  const query = id ? { id } : { status: oneOf(t.statuses, filter.status), search };
  const list = useLeads({ query, refreshMs: 5_000 });
  const statuses = Object.entries({ ...t.statuses, "": common.all }).map(([value, label]) => ({ value, label }));

  const showAll = !id && (filter.status || search) && (
    <Button onClick={() => setFilter({ status: "", search: "" })}>{t.showAll}</Button>
  );
  const empty =
    id || search || filter.status === "handled" ? (
      <EmptyState icon={SearchX} title={shared.noMatch} hint={shared.noMatchHint} action={showAll} />
    ) : (
      <EmptyState icon={MailCheck} title={t.noneOpen} hint={t.noneOpenHint} action={showAll} />
    );
  const exportLink = (
    <DownloadLink href={leadsExportLink({ query: { ...query, lang } })}>
      <Download aria-hidden />
      {shared.exportCsv}
    </DownloadLink>
  );

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={!id && exportLink}
      back={id ? { href: "/admin/leads", label: t.showAll } : undefined}
    >
      <div hidden={Boolean(id)} className="flex flex-wrap items-center gap-2">
        <Segmented
          label={shared.status}
          value={filter.status}
          options={statuses}
          onChange={(status) => setFilter({ status })}
        />
        <SearchInput
          label={t.search}
          maxLength={200}
          className="flex-1 basis-56"
          value={filter.search}
          onChange={({ target }) => setFilter({ search: target.value })}
        />
      </div>
      <LeadRows key={JSON.stringify(query)} list={list} empty={empty} />
      {id && <JoinedLeads to={id} />}
    </Page>
  );
}
