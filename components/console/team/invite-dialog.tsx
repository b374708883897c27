"use client";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { EmailInput } from "@/components/ui/email-input";
import { Field } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { createInvitation } from "@/lib/client/resources/team";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { InvitationRequest } from "@/lib/contracts/team";
import { teamMessages } from "@/lib/i18n/team";
import { RoleSelect } from "./role-select";
import { ShownOnce } from "./shown-once";

export function InviteDialog({ initial, onClose }: { initial: InvitationRequest; onClose: () => void }): ReactNode {
  const t = useMessages(teamMessages);
  const [body, setBody] = useState(initial);
  const invite = useAction((_input: void, keys) => createInvitation({ body, keys }));
  return (
    <Dialog title={t.invite} onClose={onClose}>
      {invite.data ? (
        <ShownOnce advice={t.linkOnce(invite.data.email)} value={invite.data.url} onDone={onClose} />
      ) : (
        <DialogForm action={invite} submitLabel={t.createLink} onCancel={onClose}>
          <Field label={t.email} hint={t.emailHint} error={fieldError(invite.error, "email")}>
            <EmailInput
              autoComplete="off"
              value={body.email}
              onChange={({ target }) => setBody({ ...body, email: target.value })}
            />
          </Field>
          <Field label={t.role} hint={t.rolesHint}>
            <RoleSelect value={body.role} onChange={(role) => setBody({ ...body, role })} />
          </Field>
        </DialogForm>
      )}
    </Dialog>
  );
}
