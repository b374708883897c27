"use client";
import { type ReactNode, useState } from "react";
import { Card } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { notificationMessages } from "@/lib/i18n/notifications";
import { ChannelsCard } from "./channels-card";
import { DeliveryList } from "./delivery-list";
import { MailServerCard } from "./mail-server-card";
import { MailboxCard } from "./mailbox-card";
import { ReceiptsCard } from "./receipts-card";

export function NotificationSettings(): ReactNode {
  const t = useMessages(notificationMessages);
  const [view, setView] = useState<"all" | "failing">("all");
  const options = [
    { value: "all" as const, label: useMessages(commonMessages).all },
    { value: "failing" as const, label: t.failing },
  ];
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <ChannelsCard />
      <MailServerCard />
      <MailboxCard />
      <ReceiptsCard />
      <Card
        title={t.deliveries}
        description={t.deliveriesHint}
        actions={<Segmented label={t.deliveries} value={view} options={options} onChange={setView} />}
      >
        <DeliveryList failingOnly={view === "failing"} />
      </Card>
    </div>
  );
}
