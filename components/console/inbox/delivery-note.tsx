"use client";
import clsx from "clsx";
import { Check, CheckCheck, Clock, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { deliveryMessages } from "@/lib/i18n/delivery";
import type { Delivery } from "./delivery-of";

const LOOKS: Record<Delivery["state"], [LucideIcon, colour: string]> = {
  seen: [CheckCheck, "text-good"],
  sent: [Check, "text-muted"],
  unseen: [Clock, "text-muted"],
  pending: [Clock, "text-muted"],
  retrying: [TriangleAlert, "text-warn"],
  held: [TriangleAlert, "text-warn"],
  failed: [TriangleAlert, "text-bad"],
  unreachable: [TriangleAlert, "text-bad"],
};

export function DeliveryNote({ delivery }: { delivery: Delivery }): ReactNode {
  const t = useMessages(deliveryMessages);
  const locale = useLocale();
  const [Icon, colour] = LOOKS[delivery.state];
  const outgoing = "outgoing" in delivery ? delivery.outgoing : null;
  const at = "at" in delivery ? delivery.at : delivery.state === "sent" ? outgoing?.sentAt : outgoing?.nextAttemptAt;

  function words(): string {
    if (!("outgoing" in delivery)) return t[delivery.state];
    const { transport, recipient } = delivery.outgoing;
    return transport === "email" ? t.byMail(recipient)[delivery.state] : t.byDoor[delivery.state];
  }

  return (
    <p data-delivery={delivery.state} className={clsx("flex items-start gap-1 text-xs wrap-anywhere", colour)}>
      <Icon aria-hidden className="mt-px size-3.5 shrink-0" />
      <span>
        {words()}
        {at && " · "}
        {at && <Time at={at} />}
        {outgoing?.cause && <span className="block">{outgoing.cause[locale]}</span>}
      </span>
    </p>
  );
}
