"use client";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useDeliveries } from "@/lib/client/resources/notifications";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { notificationMessages } from "@/lib/i18n/notifications";
import { DeliveryList } from "./delivery-list";
import { MailboxNotice } from "./mailbox-notice";

/** Shows nothing while every notification is getting through, and the mailbox is being read. */
export function FailedDeliveriesNotice(): ReactNode {
  const t = useMessages(notificationMessages);
  const { staff } = useConsole();
  const [reviewing, setReviewing] = useState(false);
  const { items = [], hasMore } = useDeliveries({
    query: { status: "failing" },
    refreshMs: 15_000,
  });
  return (
    <>
      {items[0] && (
        <Notice
          tone="bad"
          action={
            <Button small onClick={() => setReviewing(true)}>
              {t.review}
            </Button>
          }
        >
          <p className="font-medium">{t.notDelivered(items.length, hasMore)}</p>
          <p className="line-clamp-2 text-[13px]">
            {items[0].channel.name || t.types[items[0].channel.type]} · {items[0].cause}
          </p>
        </Notice>
      )}
      {staff.role === "admin" && <MailboxNotice />}
      {reviewing && (
        <Dialog wide title={t.deliveries} onClose={() => setReviewing(false)}>
          <DeliveryList failingOnly />
          {staff.role === "admin" && (
            <ButtonLink href="/admin/settings/notifications" className="self-start">
              {t.fixChannels}
            </ButtonLink>
          )}
        </Dialog>
      )}
    </>
  );
}
