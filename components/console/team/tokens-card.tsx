"use client";
import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { EmptyState } from "@/components/ui/empty-state";
import { Field, Input } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { fieldError } from "@/lib/client/request-error";
import { createApiToken, revokeApiToken, useApiTokens } from "@/lib/client/resources/team";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ApiToken, ApiTokenRequest } from "@/lib/contracts/team";
import { shellMessages } from "@/lib/i18n/console-shell";
import { teamMessages } from "@/lib/i18n/team";
import { RoleSelect } from "./role-select";
import { ShownOnce } from "./shown-once";

export function TokensCard(): ReactNode {
  const t = useMessages(teamMessages);
  const tokens = useApiTokens();
  const [creating, setCreating] = useState(false);
  const create = (
    <Button onClick={() => setCreating(true)}>
      <Plus aria-hidden />
      {t.newToken}
    </Button>
  );
  return (
    <Card title={t.tokens} description={t.tokensHint} actions={create}>
      <LoadedList list={tokens} empty={<EmptyState icon={KeyRound} title={t.noTokens} hint={t.noTokensHint} />}>
        {(items) => (
          <Rows>
            {items.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </Rows>
        )}
      </LoadedList>
      {creating && <TokenDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}

function TokenRow({ token }: { token: ApiToken }): ReactNode {
  const t = useMessages(teamMessages);
  const { roles } = useMessages(shellMessages);
  return (
    <Row>
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 font-medium">
          <span className="truncate">{token.name}</span>
          <Badge>{roles[token.role]}</Badge>
        </p>
        <p className="text-[13px] text-muted wrap-anywhere">
          {token.lastUsedAt ? `${t.lastUsed} ` : t.neverUsed}
          {token.lastUsedAt && <Time at={token.lastUsedAt} />}
          {token.createdBy && ` · ${t.madeBy(token.createdBy)}`}
        </p>
      </div>
      <ConfirmButton
        small
        question={t.revokeQuestion(token.name)}
        consequence={t.revokeConsequence}
        confirmLabel={t.revoke}
        act={() => revokeApiToken({ id: token.id })}
      >
        {t.revoke}
      </ConfirmButton>
    </Row>
  );
}

function TokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(teamMessages);
  const [body, setBody] = useState<ApiTokenRequest>({ name: "", role: "owner" });
  const create = useAction((_input: void, keys) => createApiToken({ body, keys }));
  return (
    <Dialog title={t.newToken} onClose={onClose}>
      {create.data ? (
        <ShownOnce advice={t.tokenOnce} value={create.data.token} onDone={onClose} />
      ) : (
        <DialogForm action={create} submitLabel={t.create} onCancel={onClose}>
          <Field label={t.tokenName} hint={t.tokenNameHint} error={fieldError(create.error, "name")}>
            <Input value={body.name} onChange={({ target }) => setBody({ ...body, name: target.value })} />
          </Field>
          <Field label={t.role} hint={t.rolesHint}>
            <RoleSelect value={body.role} onChange={(role) => setBody({ ...body, role })} />
          </Field>
        </DialogForm>
      )}
    </Dialog>
  );
}
