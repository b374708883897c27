"use client";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ContactLink } from "@/components/console/bookings/contact-link";
import { RequestHeading } from "@/components/console/bookings/request-heading";
import { WriteEmail } from "@/components/console/mail/write-email";
import { timelinePath } from "@/components/console/people/person-paths";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Row } from "@/components/ui/rows";
import { markLead } from "@/lib/client/resources/leads";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Lead } from "@/lib/contracts/leads";
import { bookingMessages } from "@/lib/i18n/bookings";
import { leadMessages } from "@/lib/i18n/leads";

type Props = { lead: Lead; isOnItsBooking?: boolean; onMarked?: (lead: Lead) => void };

export function LeadRow({ lead, isOnItsBooking, onMarked }: Props): ReactNode {
  const t = useMessages(leadMessages);
  const shared = useMessages(bookingMessages);
  const isOpen = lead.handledAt === null;
  const mark = useAction(() => markLead({ id: lead.id, body: { handled: isOpen } }), onMarked);
  const links = [
    [lead.bookingId && `/admin/bookings/${lead.bookingId}`, t.openBooking],
    [lead.conversationId && `/admin/inbox/${lead.conversationId}`, shared.openChat],
    [timelinePath({ contact: lead.contact }), shared.timeline],
  ];
  return (
    <Row>
      <div className="flex min-w-0 flex-1 flex-col gap-2 py-0.5">
        <RequestHeading at={lead.createdAt}>
          {!isOnItsBooking && lead.name && <span className="max-w-full truncate font-medium">{lead.name}</span>}
          {!isOnItsBooking && <ContactLink contact={lead.contact} />}
          <Badge tone={isOpen ? "accent" : "good"}>{t.statuses[isOpen ? "open" : "handled"]}</Badge>
          {!isOnItsBooking && lead.bookingId && <Badge tone="warn">{t.aboutBooking}</Badge>}
        </RequestHeading>
        <p className="whitespace-pre-wrap wrap-anywhere">{lead.message}</p>
        <ErrorNotice error={mark.error} />
        <div className="flex flex-wrap gap-1">
          <Button small busy={mark.isPending} onClick={() => mark.mutate()}>
            {isOpen && !mark.isPending && <Check aria-hidden />}
            {isOpen ? t.markHandled : t.reopen}
          </Button>
          {!isOnItsBooking && <WriteEmail small kind="lead" id={lead.id} contact={lead.contact} />}
          {!isOnItsBooking &&
            links.map(
              ([href, label]) =>
                href && (
                  <ButtonLink key={href} small variant="ghost" href={href}>
                    {label}
                  </ButtonLink>
                ),
            )}
        </div>
      </div>
    </Row>
  );
}
