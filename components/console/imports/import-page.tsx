"use client";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { api } from "@/lib/client/api";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportReport } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { Preview } from "./preview";
import { Report } from "./report";

export function ImportPage(): ReactNode {
  const t = useMessages(importMessages);
  const path = `/api/admin/imports/${useParams<{ id: string }>().id}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => api<ImportReport>(path, { signal }),
    refetchInterval: ({ state }) => state.data?.status === "running" && 700,
  });
  return (
    <Page title={query.data?.name ?? t.title} back={{ href: "/admin/imports", label: t.title }}>
      <Loaded query={query}>
        {(report) => (report.preview ? <Preview key={report.id} report={report} /> : <Report report={report} />)}
      </Loaded>
    </Page>
  );
}
