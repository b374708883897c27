"use client";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useNameOf } from "@/components/console/people/use-name-of";
import { Badge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { useConversation } from "@/lib/client/resources/inbox";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { ConversationFacts } from "./conversation-facts";
import { ConversationState } from "./conversation-state";
import { ReplyBox } from "./reply-box";
import { Transcript } from "./transcript";

export function ConversationPage(): ReactNode {
  const t = useMessages(inboxMessages);
  const nameOf = useNameOf();
  const { id } = useParams<{ id: string }>();
  const query = useConversation({ id, refreshMs: 2_000 });
  return (
    <Page
      title={query.data ? nameOf(query.data) : t.transcript}
      back={{ href: "/admin/inbox", label: t.title }}
      actions={query.data?.playground && <Badge>{t.playground}</Badge>}
    >
      <Loaded query={query}>
        {(conversation) => (
          <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_15rem]">
            <div className="flex max-h-[max(30rem,100dvh-9.5rem)] min-w-0 flex-col gap-3">
              <ConversationState conversation={conversation} />
              <Transcript conversationId={id} />
              {!conversation.playground && <ReplyBox conversationId={id} isHeld={conversation.takenOverBy !== null} />}
            </div>
            <ConversationFacts conversation={conversation} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
