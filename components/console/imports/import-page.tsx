"use client";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { useImport } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";
import { Preview } from "./preview";
import { ReplacedArticles } from "./replaced-articles";
import { Report } from "./report";
import { WaitingNotice } from "./waiting-notice";

export function ImportPage(): ReactNode {
  const t = useMessages(importMessages);
  const { id } = useParams<{ id: string }>();
  const query = useImport({ id, refreshMs: (report) => report?.status === "running" && 700 });
  return (
    <Page title={query.data?.name ?? t.title} back={{ href: "/admin/imports", label: t.title }}>
      {query.data?.waitingUntil && <WaitingNotice until={query.data.waitingUntil} />}
      {query.data?.replaces && <ReplacedArticles replaces={query.data.replaces} />}
      <Loaded query={query}>
        {(report) => (report.preview ? <Preview key={report.id} report={report} /> : <Report report={report} />)}
      </Loaded>
    </Page>
  );
}
