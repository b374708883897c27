"use client";
import { Trash2, UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { changeRole, removeMember, useMembers } from "@/lib/client/resources/team";
import { useAction } from "@/lib/client/use-action";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { Role } from "@/lib/contracts/staff";
import type { InvitationRequest, Member } from "@/lib/contracts/team";
import { commonMessages } from "@/lib/i18n/common";
import { teamMessages } from "@/lib/i18n/team";
import { InvitationList } from "./invitation-list";
import { InviteDialog } from "./invite-dialog";
import { RoleSelect } from "./role-select";

export function MembersCard(): ReactNode {
  const t = useMessages(teamMessages);
  const members = useMembers();
  const [inviting, setInviting] = useState<InvitationRequest | null>(null);
  const invite = (
    <Button onClick={() => setInviting({ email: "", role: "owner" })}>
      <UserPlus aria-hidden />
      {t.invite}
    </Button>
  );
  return (
    <Card title={t.members} description={t.rolesHint} actions={invite}>
      <LoadedList list={members} empty={null}>
        {(items) => (
          <Rows>
            {items.map((member) => (
              <MemberRow key={member.id} member={member} />
            ))}
          </Rows>
        )}
      </LoadedList>
      <InvitationList onRenew={setInviting} />
      {inviting && <InviteDialog initial={inviting} onClose={() => setInviting(null)} />}
    </Card>
  );
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const t = useMessages(teamMessages);
  const common = useMessages(commonMessages);
  const router = useRouter();
  const isMe = useConsole().staff.userId === member.id;
  const change = useAction(
    (role: Role) => changeRole({ id: member.id, body: { role } }),
    // Someone who has just given up being an admin is sent away from this page.
    () => isMe && router.refresh(),
  );
  return (
    <Row className="flex-wrap gap-y-2">
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex items-center gap-2 font-medium">
          <span className="truncate">{member.name}</span>
          {isMe && <Badge>{t.you}</Badge>}
        </p>
        <p className="text-[13px] text-muted wrap-anywhere">
          {member.email}
          {member.lastSeenAt && !isMe && (
            <>
              {` · ${t.lastSeen} `}
              <Time at={member.lastSeenAt} />
            </>
          )}
        </p>
      </div>
      <div className="flex w-40 items-center gap-1">
        <RoleSelect
          aria-label={t.roleOf(member.name)}
          value={(change.isPending && change.variables) || member.role}
          onChange={change.mutate}
        />
        <ConfirmButton
          variant="ghost"
          aria-label={t.remove(member.name)}
          question={t.remove(member.name)}
          consequence={t.removeConsequence}
          confirmLabel={common.remove}
          act={() => removeMember({ id: member.id })}
        >
          <Trash2 aria-hidden />
        </ConfirmButton>
      </div>
      {change.error && (
        <div className="basis-full">
          <ErrorNotice error={change.error} />
        </div>
      )}
    </Row>
  );
}
