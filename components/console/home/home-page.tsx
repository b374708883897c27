"use client";
import type { ReactNode } from "react";
import { Checklist } from "@/components/console/checklist/checklist";
import { ModelStatusNotice } from "@/components/console/model/model-status-notice";
import { SearchStatusNotice } from "@/components/console/model/search-status";
import { ConnectionProblemsNotice } from "@/components/console/connections/connection-problems-notice";
import { FailedDeliveriesNotice } from "@/components/console/notifications/failed-deliveries-notice";
import { ReviewNotices } from "@/components/console/review/review-notices";
import { UpkeepNotices } from "@/components/console/upkeep/upkeep-notices";
import { Page } from "@/components/ui/page";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { homeMessages } from "@/lib/i18n/home";
import { WaitingList } from "./waiting-list";
import { WaitingTallies } from "./waiting-tallies";
import { WaitingTimes } from "./waiting-times";

export function HomePage(): ReactNode {
  const t = useMessages(homeMessages);
  const isAdmin = useConsole().staff.role === "admin";
  return (
    <Page title={t.title} actions={isAdmin && <WaitingTimes />}>
      <FailedDeliveriesNotice />
      <ConnectionProblemsNotice />
      <ModelStatusNotice />
      {isAdmin && <UpkeepNotices />}
      {isAdmin && <SearchStatusNotice />}
      <ReviewNotices />
      {isAdmin && <Checklist />}
      <WaitingTallies />
      <WaitingList />
    </Page>
  );
}
