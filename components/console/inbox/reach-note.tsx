"use client";
import clsx from "clsx";
import { Eye, Mail, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { deliveryMessages } from "@/lib/i18n/delivery";

/** Says, before anything is typed, whether and how a reply can reach a visitor to the website. */
export function ReachNote({ conversation: { presence, mail } }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(deliveryMessages);
  const address = mail.blockedBy ? null : mail.address;
  const isAtRisk = presence !== "here" && !address;
  const Icon = presence === "here" ? Eye : address ? Mail : TriangleAlert;
  return (
    <p
      className={clsx(
        "flex items-start gap-1.5 text-xs wrap-anywhere",
        isAtRisk ? (presence === "left" ? "text-bad" : "text-warn") : "text-muted",
      )}
    >
      <Icon aria-hidden className="mt-px size-3.5 shrink-0" />
      <span>
        {address ? t.reachByMail(address)[presence] : t.reach[presence]}{" "}
        {isAtRisk && mail.blockedBy && t.notByMail[mail.blockedBy]}
      </span>
    </p>
  );
}
