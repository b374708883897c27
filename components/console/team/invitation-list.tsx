"use client";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { useInvitations, withdrawInvitation } from "@/lib/client/resources/team";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { InvitationRequest } from "@/lib/contracts/team";
import { shellMessages } from "@/lib/i18n/console-shell";
import { teamMessages } from "@/lib/i18n/team";

export function InvitationList({ onRenew }: { onRenew: (request: InvitationRequest) => void }): ReactNode {
  const t = useMessages(teamMessages);
  const { roles } = useMessages(shellMessages);
  const [now] = useState(() => new Date().toISOString());
  const invitations = useInvitations();
  const withdraw = useAction((id: string) => withdrawInvitation({ id }));
  if (!invitations.items?.length && !invitations.error) return null;
  return (
    <LoadedList list={invitations} empty={null}>
      {(items) => (
        <>
          <Rows>
            {items.map(({ id, email, role, expiresAt }) => (
              <Row key={id} className="flex-wrap gap-y-2">
                <div className="min-w-0 flex-1 basis-48">
                  <p className="flex items-center gap-2 font-medium">
                    <span className="truncate">{email}</span>
                    {expiresAt > now ? (
                      <Badge tone="accent">{t.invited}</Badge>
                    ) : (
                      <Badge tone="warn">{t.expired}</Badge>
                    )}
                  </p>
                  <p className="text-[13px] text-muted">
                    {roles[role]} · {t.validUntil} <Time at={expiresAt} />
                  </p>
                </div>
                <div className="flex gap-1">
                  <Button small onClick={() => onRenew({ email, role })}>
                    {t.newLink}
                  </Button>
                  <Button small variant="ghost" disabled={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
                    {t.withdraw}
                  </Button>
                </div>
              </Row>
            ))}
          </Rows>
          <ErrorNotice error={withdraw.error} />
        </>
      )}
    </LoadedList>
  );
}
