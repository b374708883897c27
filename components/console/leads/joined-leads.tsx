"use client";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { useLeads } from "@/lib/client/resources/leads";
import { useMessages } from "@/lib/client/use-locale";
import { leadMessages } from "@/lib/i18n/leads";
import { LeadRow } from "./lead-row";

/** Dealing with a booking or message ends these too, so they are shown beside it. */
export function JoinedLeads({ to }: { to: string }): ReactNode {
  const t = useMessages(leadMessages);
  const { items = [] } = useLeads({ query: { joinedTo: to }, refreshMs: 10_000 });
  // A booking's page has a card of its own for those that are attached to it.
  const leads = items.filter(({ bookingId }) => bookingId !== to);
  if (leads.length === 0) return null;
  return (
    <Card title={t.joined} description={t.joinedHint}>
      <Rows>
        {leads.map((lead) => (
          <LeadRow key={lead.id} lead={lead} />
        ))}
      </Rows>
    </Card>
  );
}
