"use client";
import { History } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { pathOf } from "@/components/console/home/request-kinds";
import { formatContact } from "@/components/console/people/format-contact";
import { timelinePath } from "@/components/console/people/person-paths";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";

export function ConversationFacts({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const { contacts, pageUrl, timeZone, playground } = conversation;
  return (
    <div className="flex min-w-0 flex-col gap-5 text-[13px] wrap-anywhere">
      {!playground && (
        <Fact title={t.visitor}>
          {contacts.length === 0 && <p>{t.noContact}</p>}
          {contacts.map((contact) => (
            <Link
              key={contact}
              href={timelinePath({ contact })}
              prefetch={false}
              className="text-accent hover:underline"
            >
              {formatContact(contact)}
            </Link>
          ))}
          <ButtonLink small href={timelinePath(conversation)} className="mt-1 w-fit">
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
      <h2 className="text-xs font-medium text-muted">{title}</h2>
      {children}
    </section>
  );
}
