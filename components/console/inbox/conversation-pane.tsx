"use client";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useNameOf } from "@/components/console/people/use-name-of";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { useConversation } from "@/lib/client/resources/inbox";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { ConversationFacts } from "./conversation-facts";
import { ConversationHeading } from "./conversation-heading";
import { ConversationState } from "./conversation-state";
import { ReplyBox } from "./reply-box";
import { Transcript } from "./transcript";
import type { InboxList } from "./use-inbox-list";

export function ConversationPane({ id, inbox }: { id: string; inbox: InboxList }): ReactNode {
  const t = useMessages(inboxMessages);
  const nameOf = useNameOf();
  const query = useConversation({ id, refreshMs: 2_000 });
  const name = query.data ? nameOf(query.data) : t.transcript;
  return (
    <section aria-label={name} className="flex min-w-0 flex-1">
      <title>{`${name} · Frontdesk`}</title>
      <div className="flex min-w-0 flex-1 flex-col overflow-y-auto">
        <header className="flex h-14 shrink-0 items-center gap-2 border-b px-2 lg:px-4">
          <ButtonLink small variant="ghost" className="lg:hidden" aria-label={t.toList} href={inbox.addressOf()}>
            <ChevronLeft aria-hidden />
          </ButtonLink>
          {query.data && <ConversationHeading conversation={query.data} />}
        </header>
        <Loaded query={query}>
          {(conversation) => (
            <>
              <ConversationState conversation={conversation} onHandle={() => inbox.handle([id])} />
              <Transcript conversation={conversation} />
              {!conversation.playground && <ReplyBox conversation={conversation} />}
            </>
          )}
        </Loaded>
      </div>
      <div className="w-56 shrink-0 overflow-y-auto border-l p-4 max-xl:hidden 2xl:w-72">
        {query.data && <ConversationFacts conversation={query.data} />}
      </div>
    </section>
  );
}
