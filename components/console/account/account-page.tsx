"use client";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card, Page } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fieldError } from "@/lib/client/request-error";
import { renameAccount, useAccount } from "@/lib/client/resources/account";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Member } from "@/lib/contracts/team";
import { accountMessages } from "@/lib/i18n/account";
import { PasswordForm } from "./password-form";

export function AccountPage(): ReactNode {
  const t = useMessages(accountMessages);
  const account = useAccount();
  return (
    <Page title={t.account} description={account.data?.email}>
      <Loaded query={account}>
        {(member) => (
          <div className="flex max-w-lg flex-col gap-5">
            <ProfileForm member={member} />
            <PasswordForm email={member.email} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function ProfileForm({ member }: { member: Member }): ReactNode {
  const t = useMessages(accountMessages);
  const router = useRouter();
  const [name, setName] = useState(member.name);
  // The sidebar has the name from the server.
  const save = useAction(
    () => renameAccount({ body: { name } }),
    () => router.refresh(),
  );

  useLeaveWarning(name !== member.name && !save.isSuccess);

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate();
  }

  return (
    <Card title={t.profile}>
      <form onSubmit={submit} onChange={save.reset} className="flex flex-col gap-4">
        <Field label={t.name} hint={t.nameHint} error={fieldError(save.error, "name")}>
          <Input autoComplete="name" value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <SaveBar action={save} />
      </form>
    </Card>
  );
}
