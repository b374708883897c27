"use client";
import clsx from "clsx";
import { Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNow } from "@/components/console/home/use-now";
import { useNameOf } from "@/components/console/people/use-name-of";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { deliveryMessages } from "@/lib/i18n/delivery";
import { formatTimeBetween } from "@/lib/i18n/format-duration";
import { inboxMessages } from "@/lib/i18n/inbox";
import { AssigneeSelect } from "./assignee-select";
import { ConversationFacts } from "./conversation-facts";
import { DoorBadge } from "./door-badge";

type Props = { conversation: ConversationDetail };

export function ConversationHeading({ conversation }: Props): ReactNode {
  const t = useMessages(inboxMessages);
  const name = useNameOf()(conversation);
  const [showsFacts, setShowsFacts] = useState(false);
  const { id, assignee, door, playground } = conversation;
  return (
    <>
      <div className="flex min-w-0 flex-1 flex-col items-start">
        <h2 className="max-w-full truncate font-semibold">{name}</h2>
        {playground ? (
          <Badge>{t.playground}</Badge>
        ) : door ? (
          <DoorBadge door={door} />
        ) : (
          <PresenceLine conversation={conversation} />
        )}
      </div>
      {!playground && <AssigneeSelect conversationIds={[id]} assignee={assignee} className="w-32 sm:w-36" />}
      <Button
        small
        variant="ghost"
        className="xl:hidden"
        aria-label={t.details}
        title={t.details}
        onClick={() => setShowsFacts(true)}
      >
        <Info aria-hidden />
      </Button>
      {showsFacts && (
        <Dialog title={name} onClose={() => setShowsFacts(false)}>
          <ConversationFacts conversation={conversation} />
        </Dialog>
      )}
    </>
  );
}

function PresenceLine({ conversation: { presence, presentAt } }: Props): ReactNode {
  const t = useMessages(deliveryMessages);
  const [now, locale] = [useNow(), useLocale()];
  const isHere = presence === "here";
  return (
    <p className={clsx("flex max-w-full items-center gap-1.5 text-xs", isHere ? "text-good" : "text-muted")}>
      <span aria-hidden className={clsx("size-2 shrink-0 rounded-full", isHere ? "bg-good" : "border border-muted")} />
      <span className="truncate">
        {presence === "away" && presentAt ? t.awayFor(formatTimeBetween(presentAt, now, locale)) : t[presence]}
      </span>
    </p>
  );
}
