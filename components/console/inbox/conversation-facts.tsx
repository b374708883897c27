"use client";
import { History } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { pathOf } from "@/components/console/home/request-kinds";
import { timelinePath } from "@/components/console/people/person-paths";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";
import { ChatContacts } from "./chat-contacts";

export function ConversationFacts({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const { visitorId, contacts, pageUrl, timeZone, playground } = conversation;
  const contact = contacts.find((tied) => tied === conversation.contact) ?? contacts[0];
  return (
    <div className="flex min-w-0 flex-col gap-5 text-[13px] wrap-anywhere">
      {!playground && (
        <Fact title={t.visitor}>
          <ChatContacts conversation={conversation} />
          <ButtonLink small href={timelinePath({ contact, visitorId })} className="mt-1 w-fit">
            <History aria-hidden />
            {t.timeline}
          </ButtonLink>
        </Fact>
      )}
      <Requests title={t.bookings} kind="booking" requests={conversation.bookings} />
      <Requests title={t.leads} kind="lead" requests={conversation.leads} />
      <Fact title={t.started}>
        <Time at={conversation.createdAt} />
      </Fact>
      {timeZone && <Fact title={t.zone}>{timeZone.replaceAll("_", " ")}</Fact>}
      {/* The visitor's browser reported it, so it is not made a link. */}
      {pageUrl && (
        <Fact title={t.page}>
          <span className="line-clamp-4">{pageUrl}</span>
        </Fact>
      )}
    </div>
  );
}

type RequestsProps = { title: string; kind: "booking" | "lead"; requests: ConversationDetail["bookings"] };

function Requests({ title, kind, requests }: RequestsProps): ReactNode {
  const t = useMessages(inboxMessages);
  if (requests.length === 0) return null;
  return (
    <Fact title={title}>
      {requests.map(({ id, text, createdAt, open }) => (
        <Link key={id} href={pathOf(kind, id)} prefetch={false} className="rounded-lg border p-2.5 hover:bg-canvas">
          <span className="line-clamp-2">{text}</span>
          <span className="mt-1 flex items-center justify-between text-xs text-muted">
            <Time at={createdAt} />
            {open && <Badge tone="warn">{t.open}</Badge>}
          </span>
        </Link>
      ))}
    </Fact>
  );
}

function Fact({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-1">
      <h3 className="text-xs font-medium text-muted">{title}</h3>
      {children}
    </section>
  );
}
